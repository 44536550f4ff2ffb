import { counted } from "../../core/words.ts";
import type { Save } from "../../history/save.ts";
import type { Victory } from "../../overworld/setup.ts";

export function nameOfSave({ scenario }: Save): string {
  switch (scenario.kind) {
    case "puzzle":
      return `Puzzle ${scenario.level.replace(/^level_0*/, "level ")}`;
    case "battle":
      return scenario.skirmish.siege ? "Siege" : "Battle";
    case "campaign": {
      const { size, difficulty, ladder } = scenario.options;
      return `${size === "short" ? "Short" : "Standard"} campaign${difficulty ? `, ${difficulty}` : ""}${ladder ? `, step ${ladder}` : ""}`;
    }
  }
}

export function progressOfSave({ scenario, turns, outcome }: Save): string {
  const played = counted(turns, { puzzle: "move", battle: "round", campaign: "turn" }[scenario.kind]);
  return outcome ? `${outcome.won ? "Won" : "Lost"} after ${played}` : `${played} played`;
}

export function aimOf(victory: Victory): string {
  if (victory.kind === "conquest") return "Conquest";
  return victory.kind === "survive"
    ? `Survive ${counted(victory.turns, "turn")}`
    : `Defeat ${victory.faction}`;
}

/** Enough to tell apart two games of the same name. */
export function detailsOfSave(save: Save): string {
  const { scenario, seed, savedAt } = save;
  const victory = scenario.kind === "campaign" && scenario.options.victory;
  const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [progressOfSave(save), ...(victory ? [aimOf(victory)] : []), `Seed ${seed}`, when].join(" · ");
}
