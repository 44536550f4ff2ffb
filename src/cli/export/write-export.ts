import { lstatSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { LoadedBuild } from "../../content/export/build.ts";
import type { Game } from "../../content/export/game.ts";
import { markIn } from "../../content/export/page.ts";
import { singleFile } from "../../content/export/single-file.ts";
import { FILE_LIST, fileList, PAGE, siteFiles } from "../../content/export/site.ts";
import type { Files } from "../../content/pack.ts";
import { listed } from "../../content/wording.ts";
import { zipPack } from "../../content/zip.ts";
import { Failure } from "../failure.ts";
import { writeFile } from "../output/write-file.ts";

const IF_THERE = { throwIfNoEntry: false } as const;
const REPLACING = { force: true };
const MOST_NAMED = 5;

/** All that a site's paths look like. No other line of a list is ever acted on. */
const SITE_PATH = /^(assets\/)?\w[\w.-]*$/;

function pathsIn(list: Uint8Array | undefined): string[] {
  const lines = list ? strFromU8(list).split(/\r?\n/) : [];
  return lines[0] === FILE_LIST ? lines.filter((line) => SITE_PATH.test(line)) : [];
}

const idInPage = (page: Uint8Array | undefined) => page && markIn(strFromU8(page), "game");

/** Nothing if files were added to the zip, as those would be lost. */
function idInZip(zip: Uint8Array): string | undefined {
  const paths: string[] = [];
  try {
    const files = unzipSync(zip, {
      filter: ({ name }) => paths.push(name) > 0 && [PAGE, FILE_LIST].includes(name),
    });
    const own = pathsIn(files[FILE_LIST]);
    return paths.every((path) => own.includes(path)) ? idInPage(files[PAGE]) : undefined;
  } catch {
    return undefined;
  }
}

function writeOne(path: string, contents: Uint8Array, idIn: (old: Uint8Array) => string | undefined) {
  const old = statSync(path, IF_THERE)?.isFile() ? readFileSync(path) : undefined;
  const id = old && idIn(old);
  if (old?.length && id === undefined)
    throw new Failure(`${path} is not an earlier export, so it was left as it is. Choose another name.`, 2);
  writeFile(path, contents, REPLACING);
  return id;
}

/** Other files in the folder stay, such as a repository's or a CNAME. */
function writeFolder(folder: string, files: Files): string | undefined {
  if (statSync(folder, IF_THERE)?.isDirectory() === false)
    throw new Failure(`${folder} is a file. Name a folder, or a file that ends in .html or .zip.`, 2);
  const statsOf = (path: string) => lstatSync(join(folder, path), IF_THERE);
  const read = (path: string) => (statsOf(path)?.isFile() ? readFileSync(join(folder, path)) : undefined);
  const id = idInPage(read(PAGE));
  // A page that has been put in the place of the game's is no longer ours.
  const earlier = pathsIn(read(FILE_LIST)).filter((path) => statsOf(path)?.isFile() && (path !== PAGE || id));
  const taken = [...files.keys()].filter((path) => statsOf(path) && !earlier.includes(path));
  if (taken.length > 0) {
    const named = taken.length > MOST_NAMED ? [...taken.slice(0, MOST_NAMED), "more"] : taken;
    const cause = `${folder} has ${listed(named)}, not from an earlier export, so nothing was written.`;
    throw new Failure(`${cause} Choose another folder.`, 2);
  }
  // First, so that what a failed export leaves behind does not stand in the way of the next.
  writeFile(join(folder, FILE_LIST), fileList([...earlier, ...files.keys()]), REPLACING);
  for (const [path, bytes] of files) writeFile(join(folder, path), bytes, REPLACING);
  for (const path of earlier) if (!files.has(path)) rmSync(join(folder, path), { force: true });
  return id;
}

/** Writes one page, a zipped site or a site, by the ending of `out`. Gives the id of the game that it replaced. */
export function writeExport(out: string, build: LoadedBuild, game: Game): string | undefined {
  if (/\.html?$/i.test(out)) return writeOne(out, singleFile(build, game), idInPage);
  const files = siteFiles(build, game);
  return /\.zip$/i.test(out) ? writeOne(out, zipPack(files), idInZip) : writeFolder(out, files);
}
