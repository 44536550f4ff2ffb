import boot from "virtual:icon/walking-boot";
import { wouldScout } from "../../../campaign/finality.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";

export function MarchButton({ to }: { to: Point }) {
  const context = useMapContext();
  const { world, commander } = context;
  const turns = routeOf(world, commander, to)?.turns ?? 0;
  const ordered =
    commander.destination !== null && samePoint(commander.destination, to) && commander.movesLeft === 0;
  const when = turns > 0 ? `: ${counted(turns, "turn")}` : " there";
  const action = { type: "move", commander: commander.id, to } as const;
  return (
    <Button
      icon={boot}
      landmark="march"
      {...context.button(action)}
      {...(ordered && { refusal: `${commander.name} is on the way. End the turn to march on.` })}
    >
      {ordered ? "On the way" : "March"}
      {when}
      {wouldScout(context.state, action) && <small class="gold"> no undo</small>}
    </Button>
  );
}
