import { strToU8 } from "fflate";
import { type Game, gameId, gameOf, packNameOf } from "../../../content/export/game.ts";
import { FILE } from "../../../content/pack-files.ts";
import type { Draft } from "../draft/draft.ts";

/** The id that `encroach export` gives the pack at the `served` path, if the draft is that pack. */
function idOnDisk(draft: Draft, served = ""): string | undefined {
  const { name, seen } = draft.state.value;
  // A dropped zip has a name but no path.
  const isThatPack = seen?.source === served && /[\\/]/.test(served) && packNameOf(served) === name;
  return isThatPack ? gameId(name, served) : undefined;
}

/** The draft as a game. A new id or title goes into the draft, so that the next export has it too. */
export function publishedGame(draft: Draft, title: string, served?: string): Game {
  const { name } = draft.state.value;
  const stated = draft.checkNow().publishing;
  const known = stated?.id ?? idOnDisk(draft, served);
  const id = known ?? gameId(title, crypto.getRandomValues(new Uint32Array(4)).join());
  const game = gameOf(draft.files.value, id, title);
  if (known && title === (stated?.title ?? name)) return game;
  const fields = { id, title: game.title };
  const file = FILE.publishing.name;
  if (stated)
    draft.edit(
      file,
      Object.entries(fields).map(([field, value]) => [[field], value]),
    );
  else draft.put(file, strToU8(`${JSON.stringify(fields, null, 2)}\n`));
  return game;
}
