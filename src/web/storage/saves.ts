import type { Pack, Sources } from "../../content/pack.ts";
import { compareText } from "../../core/order.ts";
import { CONTENT_FORMAT, openSave, SAVE_FORMAT, type Save } from "../../history/save.ts";
import { formatStored, type Opened, parseStored } from "../../history/stored-format.ts";
import type { Origin } from "../play/session.ts";
import { SAVES, type Store } from "./store.ts";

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

/** A restart replaces only the attempt that it ends, which an import keeps in a slot of its own. A campaign stays. */
export function slotForRestart(fresh: Save, ended: Slot): Slot {
  return fresh.scenario.kind === "campaign" ? slotFor(fresh, originOf(ended)) : ended;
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
    return this.#store.read(SAVES + slot, (text) => this.#openText(text));
  }

  /** The game to go on with in a slot that is about to be played in. */
  async unfinished(slot: Slot): Promise<Save | undefined> {
    const kept = await this.#store.readToContinue(SAVES + slot, (text) => this.#openText(text));
    return kept?.save.outcome ? undefined : kept?.save;
  }

  async #openText(text: string): Promise<Opened<{ save: Save; pack: Pack }>> {
    const save = parseStored(SAVE_FORMAT, text);
    if (save.refused) return save;
    const sources = await this.#sources(save.value.content);
    return sources?.refused ? sources : openSave(save.value, sources?.value);
  }

  #sources(hash: string): Promise<Opened<Sources> | undefined> {
    return this.#store.read(CONTENT + hash, (text) => parseStored(CONTENT_FORMAT, text));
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

  /** A file that opens anywhere. Of a save that cannot be opened here: its text, with its content if that is found. */
  async exported(slot: Slot): Promise<string> {
    const opened = await this.open(slot);
    if (opened && !opened.refused) {
      return formatStored(SAVE_FORMAT, { ...opened.value.save, sources: opened.value.pack.sources });
    }
    const [text = ""] = await this.#store.copies(SAVES + slot);
    const hash = /"content":"(\w+)"/.exec(text)?.[1];
    const sources = hash === undefined ? undefined : await this.#sources(hash);
    if (!sources || sources.refused) return text;
    return text.replace(/\}$/, () => `,"sources":${JSON.stringify(sources.value)}}`);
  }

  remove(slot: Slot): Promise<void> {
    return this.#store.remove(SAVES + slot);
  }

  /** Searches the saves as text, so that one which cannot be opened keeps its content too. */
  async dropUnusedContent(): Promise<void> {
    // One listing for both: a second one that failed would make all content look unused.
    const keys = await this.#store.keys("");
    const unused = new Set(keys.filter((key) => key.startsWith(CONTENT)));
    for (const key of keys.filter((name) => name.startsWith(SAVES))) {
      const copies = await this.#store.copies(key);
      if (copies.length === 0) return;
      for (const content of unused) {
        if (copies.some((text) => text.includes(content.slice(CONTENT.length)))) unused.delete(content);
      }
    }
    for (const key of unused) await this.#store.remove(key);
  }
}
