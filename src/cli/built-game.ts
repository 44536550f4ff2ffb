import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "./failure.ts";
import { inPackage } from "./package-root.ts";

/** The folder of the built page. */
export function builtGame(): string {
  const folder = inPackage("dist", "web");
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new Failure("The game has not been built. Run `npm run build` first.", 1);
}
