import swords from "virtual:icon/crossed-swords";
import skull from "virtual:icon/death-skull";
import boot from "virtual:icon/walking-boot";
import { objectiveRule } from "../../../battle/objectives/registry.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { fightersOf } from "../../../battle/state.ts";
import type { Point } from "../../../core/grid.ts";
import { Icon } from "../../kit/icon.tsx";
import { shownAt, type View } from "../field/view.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { hasDetails, TileDetails } from "../panels/tile-details.tsx";
import { describePreview } from "../words/previews.ts";
import { placeCallout } from "./callout-place.ts";

/** The tiles that a previewed order is about, which its callout should not hide. */
function tilesOf(preview: OrderPreview | undefined): Point[] {
  return (preview?.events ?? []).flatMap((event) => {
    if ("tiles" in event) return event.tiles;
    if (event.type === "moved") return event.path;
    return event.type === "shoved"
      ? [event.to]
      : "from" in event
        ? [event.from]
        : "at" in event
          ? [event.at]
          : [];
  });
}

/** What the order that is pointed at would do. Where there is no room for panels, it also explains the tile. */
export function Callout({ input, view }: { input: BattleInput; view: View }) {
  const [state, preview, tile] = [input.controller.state.value, input.preview.value, input.explained.value];
  const words = preview && describePreview(state, input.forecast.value, preview);
  const centre = shownAt(view, input.aim.value ?? tile?.point ?? [0, 0]);
  const standing = fightersOf(state).map((fighter) => fighter.tile.point);
  const places = objectiveRule(state.setup)
    .places(state)
    .map(({ point }) => point);
  const busy = [...standing, ...places, ...tilesOf(preview)].map((point) => shownAt(view, point));
  const { side, anchor } = placeCallout(
    view,
    centre,
    input.aim.value ? 1 : 0,
    busy,
    words?.remarks.length ?? 0,
  );
  const details = tile && !input.aim.value && hasDetails(input, tile) && !input.controller.busy.value;
  const icon = words?.kills ? skull : preview?.actions.at(-1)?.type === "move" ? boot : swords;
  return (
    <div
      class={`battle-callout panel ${centre[1] < view.height / 2 ? "low" : "high"}`}
      style={{ "--column": anchor[0], "--row": anchor[1] }}
      data-side={side}
      data-holds={words ? "preview" : details ? "details" : "nothing"}
    >
      <div role="status" aria-label="Preview">
        {words && (
          <>
            <b class={`battle-callout-headline row ${words.warns ? "bad" : ""}`}>
              <Icon outline={icon} size={18} />
              {words.headline}
              <span class="battle-tap-again gold">Tap again to confirm</span>
            </b>
            {words.remarks.map(({ text, tone }, index) => (
              <p key={index} class={tone === "plain" ? "muted" : tone}>
                {text}
              </p>
            ))}
          </>
        )}
      </div>
      {details && <TileDetails input={input} tile={tile} />}
    </div>
  );
}
