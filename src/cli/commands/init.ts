import { existsSync, lstatSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { starterFiles } from "../../content/starter-files.ts";
import { listed } from "../../content/wording.ts";
import { Failure } from "../failure.ts";
import { readBaseFiles } from "../files.ts";
import { print } from "../output/terminal.ts";
import { writeFile } from "../output/write-file.ts";

function writeStarter(folder: string): void {
  const files = starterFiles(readBaseFiles());
  const taken = [...files.keys()].filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new Failure(
      `${folder} already has ${listed(taken)}, so nothing was written. Choose a new folder.`,
      2,
    );
  }
  try {
    for (const [name, bytes] of files) writeFile(join(folder, name), bytes, {});
  } catch (error) {
    // None of them was there before, and half a pack would stand in the way of a second try.
    const written = [...files.keys()].map((name) => join(folder, name)).filter(existsSync);
    for (const path of written) unlinkSync(path);
    throw error;
  }
}

/** As a shell must be given it. */
function asArgument(path: string): string {
  if (/^[\p{L}\d_./\\:-]+$/u.test(path)) return path;
  return /["$`!]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}

function init(folder: string): void {
  writeStarter(folder);
  const argument = asArgument(folder);
  print(`Copied the base pack to ${folder}. Delete what you will not change: it then comes from the base.

  encroach play ${argument}       plays it, and reloads when you save a file
  encroach validate ${argument}   checks it`);
}

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("copy the base pack, with JSON Schemas wired up for editors")
    .argument("<dir>", "the folder for the new pack")
    .action(init);
}
