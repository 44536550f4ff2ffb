import { strToU8 } from "fflate";
import { hashJson } from "../../core/hash.ts";
import type { Files } from "../pack.ts";
import { FILE, packFileAt } from "../pack-files.ts";
import { MAX_TITLE_LENGTH } from "../publishing-file.ts";
import { ownFiles } from "../sort-files.ts";
import { zipPack } from "../zip.ts";

export interface Game {
  /** What browsers keep its saves under. */
  readonly id: string;
  readonly title: string;
  /** The base game has none. */
  readonly zip?: Uint8Array;
}

export const BASE_GAME: Game = { id: "base-game", title: "Encroach" };

/** "packs/ice.zip" is the pack "ice". */
export function packNameOf(path: string): string | undefined {
  return /([^\\/]+?)(\.zip|\.json)?$/i.exec(path)?.[1];
}

/** Readable by its `name`, and unlike any other by `unique`: the pack's whole path, or a random text. */
export function gameId(name: string, unique: string): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ["game"];
  return `${words.join("-").slice(0, 30)}-${hashJson(unique)}`;
}

/** Takes only the pack's own JSON and pictures, and not its id: whoever remixes it makes another game. */
export function gameOf(files: Files, id: string, name: string): Game {
  const title = name.trim().slice(0, MAX_TITLE_LENGTH) || BASE_GAME.title;
  const own = [...ownFiles(files)].filter(([path]) => packFileAt(path) !== FILE.publishing);
  const named = [FILE.publishing.name, strToU8(`${JSON.stringify({ title })}\n`)] as const;
  return { id, title, zip: zipPack(new Map([...own, named])) };
}
