import { counted } from "../../core/words.ts";
import type { SimulationReport } from "../simulation.ts";
import type { Page, Section } from "./page.ts";
import { battleSections } from "./sections/battle-sections.ts";
import { campaignSections } from "./sections/campaign-sections.ts";
import { purgeSection } from "./sections/purge-section.ts";
import { puzzleSections } from "./sections/puzzle-sections.ts";
import { spawnSection } from "./sections/spawn-sections.ts";

const TITLES = {
  puzzle: "Puzzles",
  battle: "Battles",
  purge: "Purges",
  campaign: "Campaigns",
  spawns: "Spawns",
};

function sectionsOf(report: SimulationReport): Section[] {
  switch (report.kind) {
    case "puzzle":
      return puzzleSections(report.results);
    case "battle":
      return battleSections(report.results);
    case "purge":
      return [purgeSection(report.results)];
    case "campaign":
      return campaignSections(report.results);
    case "spawns":
      return report.results.map(spawnSection);
  }
}

export function simulationPage(report: SimulationReport): Page {
  const [first] = report.results;
  const bot = first?.bot && !first.set?.bot && !first.set?.skill ? [`${first.bot} bot`] : [];
  const runs = `${counted(first?.runs ?? 0, "run")}${report.results.length > 1 ? " each" : ""}`;
  return {
    title: TITLES[report.kind],
    subtitle: [...bot, runs, `seed ${report.seed}`].join(", "),
    sections: sectionsOf(report).filter(({ rows }) => rows.length > 0),
  };
}
