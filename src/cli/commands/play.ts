import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { inspectPack } from "../files.ts";
import { printDiagnostics } from "../print-diagnostics.ts";
import { addServeOptions, type ServeOptions, serveGame } from "../server/serve-game.ts";

async function play(pack: string | undefined, options: ServeOptions): Promise<void> {
  if (pack !== undefined) {
    const inspection = inspectPack(pack, { confined: true });
    printDiagnostics(
      inspection.diagnostics.filter(({ severity }) => severity !== "note"),
      process.stderr,
    );
    if (!inspection.pack) throw new Failure(`${pack} cannot be played until its errors are fixed.`, 1);
  }
  await serveGame({ ...options, pack });
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("serve the game on this machine and open it; reloads a pack when a file is saved")
    .argument("[pack]", "a pack's folder or zip, or a level file");
  addServeOptions(command).action(play);
}
