import type { Command } from "commander";
import { addGenerateLevelsCommand } from "./generate-levels.ts";
import { addGenerateMapCommand } from "./generate-map.ts";

export function addGenerateCommand(program: Command): void {
  const command = program.command("generate").description("make levels or a map from a seed");
  addGenerateLevelsCommand(command);
  addGenerateMapCommand(command);
}
