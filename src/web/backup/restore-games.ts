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
  async function freeSlot(wanted: string): Promise<string> {
    let slot = wanted;
    for (let copy = 2; (await store.copies(SAVES + slot)).length > 0; copy++) slot = `${wanted}-${copy}`;
    return slot;
  }

  let restored = 0;
  for (const { slot, save, pack } of games) {
    const further = here.find((own) => goesOnFrom(own.save, save));
    // It is listed even when its content is lost, which is just when the backup is needed.
    if (further && (await saves.open(further.slot))?.refused === undefined) continue;
    const behind = here.find((own) => own.slot === slot && goesOnFrom(save, own.save));
    await saves.autosaver(behind?.slot ?? (await freeSlot(slot)), pack)({ ...save, content: pack.hash });
    restored++;
  }
  return restored;
}
