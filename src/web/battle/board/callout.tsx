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

/** The tiles that a plan is about, which its callout must not hide. */
function tilesOf(plan: Plan | undefined): Point[] {
  return (plan?.events ?? []).flatMap((event) => {
    if (event.type === "cast") return event.tiles;
    if (event.type === "moved") return event.path;
    return event.type === "shoved" ? [event.to] : event.type === "attacked" ? [event.from] : [];
  });
}

/** What the order that is pointed at would do. Where there is no room for panels, it also explains the tile. */
export function Callout({ command, view }: { command: Command; view: View }) {
  const [state, plan, tile] = [command.seat.state.value, command.plan.value, command.explained.value];
  const words = plan && describePlan(state, command.forecast.value, plan);
  const [column, row] = shownAt(view, command.aim.value ?? tile?.point ?? [0, 0]);
  const margin = command.aim.value ? 1 : 0;
  const columns = tilesOf(plan).map((point) => shownAt(view, point)[0]);
  const [left, right] = [Math.min(column - margin, ...columns), Math.max(column + margin, ...columns)];
  const roomOnRight = view.width - 1 - right;
  const toRight = left < 2 || (roomOnRight >= 2 && right - column <= column - left);
  const story = tile && !command.aim.value && hasStory(state, tile) && !command.seat.busy.value;
  const icon = words?.kills ? skull : plan?.actions.at(-1)?.type === "move" ? boot : swords;
  return (
    <div
      class={`battle-callout panel ${toRight ? "to-right" : "to-left"} ${row < view.height / 2 ? "low" : "high"}`}
      style={{ "--column": toRight ? right + 1 : left, "--row": row }}
      data-holds={words ? "plan" : story ? "story" : "nothing"}
    >
      <div role="status" aria-label="Preview">
        {words && (
          <>
            <b class="battle-callout-headline row">
              <Icon outline={icon} size={18} />
              {words.headline}
            </b>
            {words.remarks.map(({ text, tone }) => (
              <p key={text} class={tone === "plain" ? "muted" : tone}>
                {text}
              </p>
            ))}
            <p class="battle-tap-again gold">Tap again to confirm</p>
          </>
        )}
      </div>
      {story && <TileStory command={command} tile={tile} />}
    </div>
  );
}
