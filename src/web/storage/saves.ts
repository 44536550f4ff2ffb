import type { Pack } from "../../content/pack.ts";
import { compareText } from "../../core/order.ts";
import { CONTENT_FORMAT, openSave, SAVE_FORMAT, type Save } from "../../history/save.ts";
import { formatStored, type Opened, parseStored } from "../../history/stored-format.ts";
import type { Origin } from "../play/session.ts";
import type { Store } from "./store.ts";

const SAVES = "save/";
const CONTENT = "content/";

/** Where a game is kept. It begins with the game's origin. */
export type Slot = string;

export interface Listed {
  readonly slot: Slot;
  readonly opened: Opened<Save>;
}

/** Each campaign has a slot of its own. A level or a siege has one for each pack, and a trial one in all. */
export function slotFor({ scenario, content, startedAt, seed }: Save, origin: Origin): Slot {
  if (scenario.kind === "campaign") return `${origin}/campaign-${Date.parse(startedAt)}-${seed}`;
  if (origin === "workshop" || origin === "file") return `${origin}/${scenario.kind}`;
  return `${origin}/${scenario.kind === "puzzle" ? encodeURIComponent(scenario.level) : "siege"}-${content}`;
}

export function originOf(slot: Slot): Origin {
  return (["trail", "workshop", "file"] as const).find((origin) => slot.startsWith(`${origin}/`)) ?? "title";
}

/** Saved games, and the content they were played with, which is kept once however many use it. */
export class Saves {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  keepContent(pack: Pack): void {
    void this.#store.write(CONTENT + pack.hash, formatStored(CONTENT_FORMAT, pack.sources));
  }

  keep(slot: Slot, save: Save): Promise<void> {
    return this.#store.write(SAVES + slot, formatStored(SAVE_FORMAT, save));
  }

  open(slot: Slot): Promise<Opened<{ save: Save; pack: Pack }> | undefined> {
    return this.#store.read(SAVES + slot, async (text) => {
      const save = parseStored(SAVE_FORMAT, text);
      if (save.refused) return save;
      const sources = await this.#store.read(CONTENT + save.value.content, (kept) =>
        parseStored(CONTENT_FORMAT, kept),
      );
      return sources?.refused ? sources : openSave(save.value, sources?.value);
    });
  }

  /** The last played first. It checks only that each save is well-formed, and tells the player nothing. */
  async list(): Promise<Listed[]> {
    const listed: Listed[] = [];
    for (const key of await this.#store.keys(SAVES)) {
      const found = await this.#store.peek(key, (text) => parseStored(SAVE_FORMAT, text));
      if (found) listed.push({ slot: key.slice(SAVES.length), opened: found.opened });
    }
    const savedAt = ({ opened }: Listed) => (opened.refused ? "" : opened.value.savedAt);
    return listed.sort((first, second) => compareText(savedAt(second), savedAt(first)));
  }

  /** A file that opens anywhere; or, of a save that cannot be opened here, its text as it is. */
  async exported(slot: Slot): Promise<string> {
    const opened = await this.open(slot);
    if (!opened || opened.refused) return (await this.#store.copies(SAVES + slot))[0] ?? "";
    return formatStored(SAVE_FORMAT, { ...opened.value.save, sources: opened.value.pack.sources });
  }

  remove(slot: Slot): Promise<void> {
    return this.#store.remove(SAVES + slot);
  }

  /** Searches the saves as text, so that one which cannot be opened keeps its content too. */
  async dropUnusedContent(): Promise<void> {
    const unused = new Set(await this.#store.keys(CONTENT));
    for (const key of await this.#store.keys(SAVES)) {
      const copies = await this.#store.copies(key);
      if (copies.length === 0) return;
      for (const content of unused) {
        if (copies.some((text) => text.includes(content.slice(CONTENT.length)))) unused.delete(content);
      }
    }
    for (const key of unused) await this.#store.remove(key);
  }
}
