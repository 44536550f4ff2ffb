import hole from "virtual:icon/hole";
import wall from "virtual:icon/stone-wall";
import logs from "virtual:icon/wood-pile";
import { Icon } from "../../kit/icon.tsx";
import type { Command } from "../orders/command.ts";
import { groundNotes } from "../words/fighters.ts";
import { hasStory, TileStory } from "./tile-story.tsx";

const ICONS = { wall, cover: logs, pit: hole };

/** Explains whatever is pointed at, and the kinds of ground when nothing is. */
export function Details({ command }: { command: Command }) {
  const [state, tile] = [command.controller.state.value, command.explained.value];
  return (
    <section class="battle-details panel stack" aria-label="Details">
      {tile && hasStory(state, tile) ? (
        <TileStory command={command} tile={tile} />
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
  );
}
