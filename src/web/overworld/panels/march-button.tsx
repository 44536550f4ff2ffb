import boot from "virtual:icon/walking-boot";
import { wouldScout } from "../../../campaign/finality.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { describeArrival } from "../words.ts";

export function MarchButton({ to }: { to: Point }) {
  const context = useMapContext();
  const { world, commander } = context;
  const turns = routeOf(world, commander, to)?.turns ?? 0;
  const ordered =
    commander.destination !== null && samePoint(commander.destination, to) && commander.movesLeft === 0;
  const action = { type: "move", commander: commander.id, to } as const;
  return (
    <Button
      icon={boot}
      landmark="march"
      {...context.button(action)}
      {...(ordered && { refusal: `${commander.name} is on the way. End the turn to march on.` })}
    >
      <span class="map-march">
        {ordered ? "On the way" : turns > 0 ? "March" : "March there"}
        <small>
          {turns > 0 && ` ${describeArrival(turns)}`}
          {wouldScout(context.state, action) && <span class="gold"> no undo</span>}
        </small>
      </span>
    </Button>
  );
}
