import type { Pack, Sources } from "../../content/pack.ts";
import { compareText } from "../../core/order.ts";
import { CONTENT_FORMAT, SAVE_FORMAT, type Save } from "../../history/save.ts";
import { joinPages, pagedFormatter } from "../../history/save-pages.ts";
import {
  damaged,
  formatStored,
  labelOfStored,
  type Opened,
  parseStored,
  versionOf,
} from "../../history/stored-format.ts";
import { isSamePack } from "../../history/which-trail.ts";
import { CONTENT, PAGES, SAVES } from "./keys.ts";
import { differOnlyInContent, type Slot } from "./slots.ts";
import type { Store } from "./store.ts";

export interface Listed {
  readonly slot: Slot;
  readonly opened: Opened<Save>;
}

interface SavedGame {
  readonly save: Save;
  readonly pack: Pack;
}

/** The hashes in some saves' texts, among which are those of their content and their pages. */
const hashesIn = (texts: readonly string[]) =>
  new Set(texts.flatMap((text) => text.match(/[0-9a-f]{16}/g) ?? []));

const hashInKey = (key: string) => key.split("/")[1] ?? "";

/** Saved games, and the content they were played with, which is kept once however many use it. */
export class Saves {
  readonly #store: Store;
  readonly #packs = new Map<string, Pack>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Gives the function that keeps each new save of one game. */
  autosaver(slot: Slot, pack: Pack): (save: Save) => Promise<void> {
    void this.#store.write(CONTENT + pack.hash, formatStored(CONTENT_FORMAT, pack.sources));
    const format = pagedFormatter(slot, (key, page) => void this.#store.write(PAGES + key, page));
    return (save) => this.#store.write(SAVES + slot, format(save));
  }

  open(slot: Slot): Promise<Opened<SavedGame> | undefined> {
    return this.#store.read(SAVES + slot, (text) => this.#openText(text));
  }

  /** The game to go on with in place of a new one in `slot`: its own, or one begun over another base. */
  async unfinished(slot: Slot, pack: Pack): Promise<(SavedGame & { slot: Slot }) | undefined> {
    const own = await this.#store.readToContinue(SAVES + slot, (text) => this.#openText(text));
    if (own && !own.save.outcome) return { ...own, slot };
    for (const other of await this.list((listed) => differOnlyInContent(listed, slot))) {
      if (other.opened.refused || other.opened.value.outcome) continue;
      const game = await this.open(other.slot);
      if (game && !game.refused && isSamePack(game.value.pack, pack))
        return { ...game.value, slot: other.slot };
    }
    return undefined;
  }

  #whole(text: string): Promise<string> {
    return joinPages(text, async (key) => (await this.#store.copies(PAGES + key))[0]);
  }

  async #parse(text: string): Promise<Opened<Save>> {
    // A later version may page its saves in another way, and must still be known as later.
    if ((labelOfStored(text)?.version ?? 0) > versionOf(SAVE_FORMAT)) return parseStored(SAVE_FORMAT, text);
    return this.#whole(text).then(
      (whole) => parseStored(SAVE_FORMAT, whole),
      (cause) => damaged(SAVE_FORMAT.kind, cause),
    );
  }

  async #openText(text: string): Promise<Opened<SavedGame>> {
    const save = await this.#parse(text);
    if (save.refused) return save;
    const sources = await this.#sources(save.value.content);
    const { openSave } = await import("../../history/open-save.ts");
    return sources?.refused ? sources : openSave(save.value, sources?.value, this.#packs);
  }

  #sources(hash: string): Promise<Opened<Sources> | undefined> {
    return this.#store.read(CONTENT + hash, (text) => parseStored(CONTENT_FORMAT, text));
  }

  /** The last played first. It checks only that each save is well-formed, and tells the player nothing. */
  async list(wanted = (_slot: Slot) => true): Promise<Listed[]> {
    const slots = (await this.#store.keys(SAVES)).map((key) => key.slice(SAVES.length)).filter(wanted);
    const find = async (slot: Slot) => {
      const found = await this.#store.peek(SAVES + slot, (text) => this.#parse(text));
      return found ? [{ slot, opened: found.opened }] : [];
    };
    const listed = (await Promise.all(slots.map(find))).flat();
    const savedAt = ({ opened }: Listed) => (opened.refused ? "" : opened.value.savedAt);
    return listed.sort((first, second) => compareText(savedAt(second), savedAt(first)));
  }

  /** A file that opens anywhere. Of a save that cannot be opened here: as much of it as is found. */
  async exported(slot: Slot): Promise<string> {
    const opened = await this.open(slot);
    if (opened && !opened.refused) {
      return formatStored(SAVE_FORMAT, { ...opened.value.save, sources: opened.value.pack.sources });
    }
    const [stored = ""] = await this.#store.copies(SAVES + slot);
    const text = await this.#whole(stored).catch(() => stored);
    const hash = /"content":"(\w+)"/.exec(text)?.[1];
    const sources = hash === undefined ? undefined : await this.#sources(hash);
    if (!sources || sources.refused) return text;
    return text.replace(/\}$/, () => `,"sources":${JSON.stringify(sources.value)}}`);
  }

  async remove(slot: Slot): Promise<void> {
    const used = hashesIn(await this.#store.copies(SAVES + slot));
    const pages = (await this.#store.keys(PAGES)).filter((key) => used.has(hashInKey(key)));
    await Promise.all([SAVES + slot, ...pages].map((key) => this.#store.remove(key)));
  }

  /** Drops unused content and pages. It searches the saves as text, so that one which cannot be opened keeps its own. */
  async cleanUp(): Promise<void> {
    // One listing for all: a second one that failed would make everything look unused.
    const keys = await this.#store.keys("");
    const saves = await Promise.all(
      keys.filter((key) => key.startsWith(SAVES)).map((key) => this.#store.copies(key)),
    );
    if (saves.some((copies) => copies.length === 0)) return;
    const used = hashesIn(saves.flat());
    const unused = keys.filter(
      (key) => (key.startsWith(CONTENT) || key.startsWith(PAGES)) && !used.has(hashInKey(key)),
    );
    await Promise.all(unused.map((key) => this.#store.remove(key)));
  }
}
