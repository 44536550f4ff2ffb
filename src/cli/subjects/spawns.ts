import { Option } from "commander";
import { nameAmong, type Subject } from "./subject.ts";

export const spawnsSubject: Subject<{ wave?: string }> = {
  kind: "spawns",
  summary: "which lists of mobs each wave draws, and how often",
  defaultRuns: 10_000,
  examples: [
    "simulate spawns --pack my-pack",
    "simulate spawns --wave wave_2 --set wave_data.wave_2.spawn_budget=20,30,40",
  ],
  options: () => [new Option("--wave <id>", "only this wave")],
  jobs({ battle }, { wave, seed }) {
    const ids = (waves: typeof battle.waves) => waves.map(({ wave_id }) => wave_id);
    const own = battle.waves
      .filter(({ borrowed }) => !borrowed)
      .sort((first, second) => first.wave_number - second.wave_number);
    const chosen = wave === undefined ? ids(own) : [nameAmong(ids(battle.waves), wave, "wave")];
    return chosen.map((id) => ({ name: id, job: { kind: "spawns", content: { battle }, wave: id, seed } }));
  },
};
