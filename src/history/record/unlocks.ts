import { prizesOf } from "../../campaign/deeds/earned.ts";
import type { CampaignOptions } from "../../campaign/setup.ts";
import type { Pack } from "../../content/pack.ts";
import type { Book } from "./format.ts";

/** The ids of the commanders and relics that are not earned yet. One whose deed the pack lacks is free. */
export function lockedIn(book: Book, pack: Pack): string[] {
  const undone = pack.deeds.filter(({ id }) => !book.deeds.some((done) => done.id === id));
  return undone.flatMap((deed) => prizesOf(pack, deed).map(({ id }) => id));
}

/** The options of a new campaign, less what has not been earned by now. */
export function withLocks(options: CampaignOptions, book: Book, pack: Pack): CampaignOptions {
  const { locked: _before, commanders: chosen, ...rest } = options;
  const locked = lockedIn(book, pack);
  const commanders = chosen?.filter((id) => !locked.includes(id));
  return { ...rest, ...(commanders && { commanders }), ...(locked.length > 0 && { locked }) };
}
