import spyglass from "virtual:icon/spyglass";
import { campaignRules } from "../../../campaign/rules.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { preview } from "../../../core/rules.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { placed } from "../../art/pen.ts";
import { Button } from "../../kit/button.tsx";
import { Picture } from "../../kit/picture.tsx";
import { type MapContext, useMapContext } from "../controls/context.ts";
import { MarchButton } from "../panels/march-button.tsx";
import { SiteHeading } from "../panels/node-heading.tsx";
import { drawRuin } from "./ruin-token.ts";

/** Walks there if need be, and explores it unless the walk has stopped short. */
async function explore({ controller, commander }: MapContext, at: Point) {
  if (controller.busy.peek()) return controller.hurry();
  if (!samePoint(commander.position, at)) {
    if (controller.act({ type: "move", commander: commander.id, to: at })) return;
    await controller.shown();
  }
  controller.act({ type: "explore", commander: commander.id });
}

export function RuinPanel({ at }: { at: Point }) {
  const context = useMapContext();
  const { world, commander } = context;
  const here = samePoint(commander.position, at);
  const inReach = here || routeOf(world, commander, at)?.turns === 0;
  const exploring = { type: "explore", commander: commander.id } as const;
  const walk = { type: "move", commander: commander.id, to: at } as const;
  // Nobody should walk all the way to learn that they cannot go in.
  const refusalThere = () =>
    campaignRules.refusal(preview(campaignRules, context.state, walk).after, exploring)?.message;
  const refusal = here
    ? context.refusal(exploring)
    : inReach
      ? (context.refusal(walk) ?? refusalThere())
      : undefined;
  return (
    <>
      <SiteHeading at={at} name="Ruin" kind="Exploring is final: no undo">
        <Picture size={64} of="ruin" draw={(pen) => placed(pen, [0, 2], 1.25, () => drawRuin(pen))} />
      </SiteHeading>
      <p>
        Something waits inside, and you will have a choice to make. It does not use up a commander's fight.
      </p>
      <div class="map-choices">
        {inReach ? (
          <Button icon={spyglass} shortcut="X" refusal={refusal} onPress={() => void explore(context, at)}>
            {here ? "Explore" : "March and explore"}
          </Button>
        ) : (
          <MarchButton to={at} />
        )}
      </div>
    </>
  );
}
