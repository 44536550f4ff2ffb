import { Option } from "commander";
import { factionsOf } from "./battle.ts";
import { nameAmong, nameFrom, type Subject } from "./subject.ts";

export const spawnsSubject: Subject<{ wave?: string; faction?: string }> = {
  kind: "spawns",
  summary: "which lists of mobs each wave draws, and how often",
  defaultRuns: 10_000,
  examples: [
    "simulate spawns --pack my-pack --faction Orcs",
    "simulate spawns --wave wave_2 --set wave_data.wave_2.spawn_budget=20,30,40",
  ],
  options: () => [
    new Option("--wave <id>", "only this wave"),
    new Option("--faction <name>", "whose mobs are drawn (default: the pack's default faction)"),
  ],
  jobs(pack, { wave, seed, ...options }, swept) {
    const { battle } = pack;
    const faction =
      options.faction === undefined ? undefined : nameAmong(factionsOf(pack), options.faction, "faction");
    const ids = (waves: typeof battle.waves) => waves.map(({ wave_id }) => wave_id);
    const own = battle.waves
      .filter(({ borrowed }) => !borrowed)
      .sort((first, second) => first.wave_number - second.wave_number);
    const chosen = wave === undefined ? ids(own) : [nameAmong(ids(battle.waves), wave, "wave")];
    return chosen.map((id) => ({
      name: nameFrom({ faction, id }, swept),
      job: { kind: "spawns", content: { battle }, wave: id, faction, seed },
    }));
  },
};
