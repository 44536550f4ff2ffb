import goo from "virtual:icon/dripping-goo";
import hole from "virtual:icon/hole";
import wall from "virtual:icon/stone-wall";
import logs from "virtual:icon/wood-pile";
import type { Content } from "../../app/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { creepStyle } from "../creep/creep-style.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { creepHarm, groundNotes } from "../words/tiles.ts";
import { hasDetails, TileDetails } from "./tile-details.tsx";

const ICONS = { wall, cover: logs, pit: hole };

/** Explains whatever is pointed at, and the kinds of ground when nothing is. */
export function Details({ input, content }: { input: BattleInput; content: Content }) {
  const [state, tile] = [input.controller.state.value, input.explained.value];
  return (
    <div class="battle-details">
      <div>
        <section class="panel stack" aria-label="Details">
          {tile && hasDetails(input, tile) ? (
            <TileDetails input={input} tile={tile} />
          ) : (
            <>
              <h2 class="heading">Ground</h2>
              {state.creep.length > 0 && (
                <div class="row">
                  <Icon outline={goo} colour={creepStyle(content.pack, state.setup.faction).colour} />
                  <b class="grow">Creep</b>
                  <span class="muted">Squads take {creepHarm(state)}</span>
                </div>
              )}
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
    </div>
  );
}
