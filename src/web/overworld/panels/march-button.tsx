import boot from "virtual:icon/walking-boot";
import { type Point, samePoint } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { Button } from "../../kit/button.tsx";
import type { Desk } from "../controls/desk.ts";

export function MarchButton({ desk, to }: { desk: Desk; to: Point }) {
  const { world, commander } = desk;
  const turns = routeOf(world, commander, to)?.turns ?? 0;
  const ordered =
    commander.destination !== null && samePoint(commander.destination, to) && commander.movesLeft === 0;
  const when = turns > 0 ? `: ${counted(turns, "turn")}` : " there";
  return (
    <Button
      icon={boot}
      landmark="march"
      {...desk.button({ type: "move", commander: commander.id, to })}
      {...(ordered && { refusal: `${commander.name} is on the way. End the turn to march on.` })}
    >
      {ordered ? "On the way" : "March"}
      {when}
    </Button>
  );
}
