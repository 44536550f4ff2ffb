/** What a page is told by whoever made or serves it, each in a `<meta name="encroach-…">`. */
export type Mark =
  /** `encroach play` serves a pack or a level. */
  | "pack"
  /** `encroach play` serves a replay. */
  | "replay"
  /** The id of an exported game. */
  | "game"
  /** The address of an exported game's zipped pack. */
  | "files"
  /** The address of the packed assets of a single file. */
  | "assets"
  /** The address of the `Build` that the page belongs to. */
  | "build"
  /** The site's version, where it has a service worker. */
  | "offline";

export const markName = (mark: Mark) => `encroach-${mark}`;

export const SERVICE_WORKER = "sw.js";
