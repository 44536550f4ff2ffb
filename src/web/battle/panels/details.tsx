import hole from "virtual:icon/hole";
import wall from "virtual:icon/stone-wall";
import logs from "virtual:icon/wood-pile";
import { Icon } from "../../kit/icon.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { groundNotes } from "../words/fighters.ts";
import { hasDetails, TileDetails } from "./tile-details.tsx";

const ICONS = { wall, cover: logs, pit: hole };

/** Explains whatever is pointed at, and the kinds of ground when nothing is. */
export function Details({ input }: { input: BattleInput }) {
  const [state, tile] = [input.controller.state.value, input.explained.value];
  return (
    <div class="battle-details">
      <section class="panel stack" aria-label="Details">
        {tile && hasDetails(state, tile) ? (
          <TileDetails input={input} tile={tile} />
        ) : (
          <>
            <h2 class="heading">Ground</h2>
            {groundNotes(state).map(({ ground, name, brief }) => (
              <div key={ground} class="row">
                <Icon outline={ICONS[ground]} colour="#D9C9A0" />
                <b class="grow">{name}</b>
                <span class="muted">{brief}</span>
              </div>
            ))}
          </>
        )}
      </section>
    </div>
  );
}
