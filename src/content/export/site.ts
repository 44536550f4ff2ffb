import { strToU8 } from "fflate";
import { hashJson } from "../../core/hash.ts";
import { PALETTE } from "../../core/palette.ts";
import type { Files } from "../pack.ts";
import { checksumOf } from "../zip-directory.ts";
import type { Build, LoadedBuild } from "./build.ts";
import type { Game } from "./game.ts";
import { SERVICE_WORKER } from "./marks.ts";
import { MANIFEST, markTag, offlineTags, withHead } from "./page.ts";

export const PAGE = "index.html";

/** Lists the files of an exported site, one a line, so that the next export knows which it may replace. */
export const FILE_LIST = "exported-files.txt";

/** What the service worker is told of its site. */
export interface Site {
  readonly version: string;
  readonly page: string;
  /** One without a revision has a hash in its name. */
  readonly files: { readonly url: string; readonly revision: string | null }[];
}

function manifestOf({ icons }: Build, title: string): string {
  // Without an `id` the app is known by its address, so games in different folders install side by side.
  const place = { start_url: "./", scope: "./", display: "standalone" };
  const look = { background_color: PALETTE.ink, theme_color: PALETTE.ink, icons };
  return JSON.stringify({ name: title, ...place, ...look }, null, 2);
}

/**
 * What makes a site of a build's assets, each file after those that it names. Without a `game` it is the build's
 * own site, which shares its storage with earlier releases.
 */
export function siteShell(build: Build, game?: Game): Files {
  const title = game?.title ?? "Encroach";
  const packs = game?.zip
    ? [[`assets/pack-${hashJson([checksumOf(game.zip), game.zip.length])}.zip`, game.zip] as const]
    : [];
  const marks = [
    ...(game ? [markTag("game", game.id)] : []),
    ...packs.map(([path]) => markTag("files", path)),
    markTag("build", build.path),
  ];
  const version = hashJson([title, ...marks]);
  const hashed = [...build.assets, build.path, ...packs.map(([path]) => path)];
  const site: Site = {
    version,
    page: PAGE,
    files: [
      ...hashed.map((url) => ({ url, revision: null })),
      ...[MANIFEST, PAGE].map((url) => ({ url, revision: version })),
    ],
  };
  return new Map([
    ...packs,
    [MANIFEST, strToU8(manifestOf(build, title))],
    [PAGE, strToU8(withHead(build.page, title, [...marks, ...offlineTags(version)]))],
    [SERVICE_WORKER, strToU8(`const SITE = ${JSON.stringify(site)};\n${build.serviceWorker}`)],
  ]);
}

export function fileList(paths: Iterable<string>): Uint8Array {
  return strToU8(`${[...new Set([FILE_LIST, ...paths])].join("\n")}\n`);
}

/** The game as static files, which run under any path. */
export function siteFiles(build: LoadedBuild, game: Game): Files {
  const files = new Map([
    ...build.files,
    ["licenses.txt", strToU8(build.licences)],
    ...siteShell(build, game),
  ]);
  return files.set(FILE_LIST, fileList(files.keys()));
}
