import type { Command } from "commander";
import { inspectToPlay } from "../inspect-to-play.ts";
import { addServeOptions, type ServeOptions, serveGame } from "../server/serve-game.ts";

async function play(pack: string | undefined, options: ServeOptions): Promise<void> {
  if (pack !== undefined) inspectToPlay(pack, "played");
  await serveGame({ ...options, pack });
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("serve the game on this machine and open it; reloads a pack when a file is saved")
    .argument("[pack]", "a pack's folder or zip, or a level file");
  addServeOptions(command).action(play);
}
