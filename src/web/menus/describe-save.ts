import { counted } from "../../core/words.ts";
import type { Save } from "../../history/save.ts";

export function nameOfSave({ scenario }: Save): string {
  switch (scenario.kind) {
    case "puzzle":
      return `Puzzle ${scenario.level.replace(/^level_0*/, "level ")}`;
    case "battle":
      return scenario.skirmish.siege ? "Siege" : "Battle";
    case "campaign": {
      const { size, difficulty } = scenario.options;
      return `${size === "short" ? "Short" : "Standard"} campaign${difficulty ? `, ${difficulty}` : ""}`;
    }
  }
}

export function progressOfSave({ scenario, turns, outcome }: Save): string {
  const played = counted(turns, { puzzle: "move", battle: "round", campaign: "turn" }[scenario.kind]);
  return outcome ? `${outcome.won ? "Won" : "Lost"} after ${played}` : `${played} played`;
}
