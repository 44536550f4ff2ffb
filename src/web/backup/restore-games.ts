import { hashJson } from "../../core/hash.ts";
import type { BackedUpGame } from "../../history/backup.ts";
import type { Save } from "../../history/save.ts";
import { SAVES } from "../storage/keys.ts";
import type { Keeper } from "./make-backup.ts";

/** Whether `later` is the same game as `earlier`, at the same point or played on from there. */
function goesOnFrom(later: Save, earlier: Save): boolean {
  const beginning = ({ startedAt, seed, scenario, steps }: Save) =>
    hashJson([startedAt, seed, scenario, steps.slice(0, earlier.steps.length)]);
  return later.startedAt === earlier.startedAt && beginning(later) === beginning(earlier);
}

/** Gives how many games were added or brought further. Two that have parted ways are both kept. */
export async function restoreGames(
  { store, saves }: Keeper,
  games: readonly BackedUpGame[],
): Promise<number> {
  const here = (await saves.list()).flatMap(({ slot, opened }) =>
    opened.refused ? [] : [{ slot, save: opened.value }],
  );
  const untouched = new Map(here.map(({ slot, save }) => [slot, save]));
  /** Its own slot or a numbered one beside it: the first that is free, or holds the game at an earlier point. */
  async function slotToFill({ slot: wanted, save }: BackedUpGame): Promise<string> {
    for (let copy = 1; ; copy++) {
      const slot = copy === 1 ? wanted : `${wanted}-${copy}`;
      const own = untouched.get(slot);
      if (own ? goesOnFrom(save, own) : (await store.copies(SAVES + slot)).length === 0) return slot;
    }
  }

  let restored = 0;
  for (const game of games) {
    const { save, pack } = game;
    const further = here.find((own) => goesOnFrom(own.save, save));
    // It is listed even when its content is lost, which is just when the backup is needed.
    if (further && (await saves.open(further.slot))?.refused === undefined) continue;
    const slot = await slotToFill(game);
    untouched.delete(slot);
    await saves.autosaver(slot, pack)({ ...save, content: pack.hash });
    restored++;
  }
  return restored;
}
