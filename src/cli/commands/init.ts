import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { starterFiles } from "../../content/starter-files.ts";
import { listed } from "../../content/wording.ts";
import { Failure } from "../failure.ts";
import { readBaseFiles } from "../files.ts";
import { systemReason } from "../system-reason.ts";

function writeStarter(folder: string): void {
  const files = starterFiles(readBaseFiles());
  const taken = [...files.keys()].filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new Failure(
      `${folder} already has ${listed(taken)}, so nothing was written. Choose a new folder.`,
      2,
    );
  }
  for (const name of files.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
  for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes, { flag: "wx" });
}

function init(folder: string): void {
  try {
    writeStarter(folder);
  } catch (error) {
    throw new Failure(`Cannot write to ${folder}: ${systemReason(error)}.`, 2);
  }
  const argument = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Copied the base pack to ${folder}. Delete what you will not change: it then comes from the base.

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
