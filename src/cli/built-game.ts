import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type LoadedBuild, loadBuild } from "../content/export/build.ts";
import { markIn } from "../content/export/page.ts";
import { PAGE } from "../content/export/site.ts";
import { required } from "../core/required.ts";
import { Failure } from "./failure.ts";
import { inPackage } from "./package-root.ts";

/** The folder of the built page. */
export function builtGame(): string {
  const folder = inPackage("dist", "web");
  if (existsSync(join(folder, PAGE))) return folder;
  throw new Failure("The game has not been built. Run `npm run build` first.", 1);
}

export async function readBuild(): Promise<LoadedBuild> {
  const folder = builtGame();
  const notes = required(markIn(await readFile(join(folder, PAGE), "utf8"), "build"), "build");
  return loadBuild(notes, (path) => readFile(join(folder, path)));
}
