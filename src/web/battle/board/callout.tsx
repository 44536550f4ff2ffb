import swords from "virtual:icon/crossed-swords";
import skull from "virtual:icon/death-skull";
import boot from "virtual:icon/walking-boot";
import type { Point } from "../../../core/grid.ts";
import { Icon } from "../../kit/icon.tsx";
import { shownAt, type View } from "../field/view.ts";
import type { Command } from "../orders/command.ts";
import type { Plan } from "../orders/plan.ts";
import { hasStory, TileStory } from "../panels/tile-story.tsx";
import { describePlan } from "../words/plans.ts";
import { placeCallout } from "./callout-place.ts";

/** The tiles that a plan is about, which its callout should not hide. */
function tilesOf(plan: Plan | undefined): Point[] {
  return (plan?.events ?? []).flatMap((event) => {
    if (event.type === "cast") return event.tiles;
    if (event.type === "moved") return event.path;
    return event.type === "shoved" ? [event.to] : event.type === "attacked" ? [event.from] : [];
  });
}

/** What the order that is pointed at would do. Where there is no room for panels, it also explains the tile. */
export function Callout({ command, view }: { command: Command; view: View }) {
  const [state, plan, tile] = [command.controller.state.value, command.plan.value, command.explained.value];
  const words = plan && describePlan(state, command.forecast.value, plan);
  const centre = shownAt(view, command.aim.value ?? tile?.point ?? [0, 0]);
  const standing = [state.banner, ...state.squads, ...state.mobs].map((fighter) => fighter.tile.point);
  const busy = [...standing, ...tilesOf(plan)].map((point) => shownAt(view, point));
  const { side, anchor } = placeCallout(view, centre, command.aim.value ? 1 : 0, busy);
  const story = tile && !command.aim.value && hasStory(state, tile) && !command.controller.busy.value;
  const icon = words?.kills ? skull : plan?.actions.at(-1)?.type === "move" ? boot : swords;
  return (
    <div
      class={`battle-callout panel ${centre[1] < view.height / 2 ? "low" : "high"}`}
      style={{ "--column": anchor[0], "--row": anchor[1] }}
      data-side={side}
      data-holds={words ? "plan" : story ? "story" : "nothing"}
    >
      <div role="status" aria-label="Preview">
        {words && (
          <>
            <b class="battle-callout-headline row">
              <Icon outline={icon} size={18} />
              {words.headline}
              <span class="battle-tap-again gold">Tap again to confirm</span>
            </b>
            {words.remarks.map(({ text, tone }) => (
              <p key={text} class={tone === "plain" ? "muted" : tone}>
                {text}
              </p>
            ))}
          </>
        )}
      </div>
      {story && <TileStory command={command} tile={tile} />}
    </div>
  );
}
