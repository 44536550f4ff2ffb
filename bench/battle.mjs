import { Bench } from "tinybench";
import { battleRules, skirmishSchema, skirmishSetup } from "../dist/battle.js";
import { BATTLE_BOTS, createRandom, playOut } from "../dist/bots.js";
import { openPack } from "../dist/node.js";

const BATTLES_A_SECOND = 300;

/** Whole battles, each on a new seed and against the factions in turn, with drawing the map included. */
function battlesASecond(pack, skirmish) {
  const setups = pack.battle.settings.factions.map(({ id }) =>
    skirmishSetup(pack.army, pack.battle, skirmishSchema.parse({ ...skirmish, faction: id })),
  );
  const random = createRandom(1, "bot");
  let seed = 0;
  const bench = new Bench({ time: 1500, warmupTime: 1000, throws: true });
  bench.add("battle", () =>
    playOut(battleRules, battleRules.start(setups[seed % setups.length], seed++), BATTLE_BOTS.greedy, random),
  );
  return 1000 / bench.runSync()[0].result.latency.mean;
}

export default async function battleRows() {
  const pack = openPack();
  return [
    ...pack.battle.settings.objectives.map(({ id }) => [
      `${id} at intensity 3`,
      { objective: id, intensity: 3, level: 3 },
    ]),
    ["a boss at intensity 5", { intensity: 5, level: 5, tag: "boss" }],
  ].map(([name, skirmish]) => {
    const value = battlesASecond(pack, skirmish);
    return {
      name: `Greedy battles, ${name}`,
      value,
      unit: "a second",
      target: `≥ ${BATTLES_A_SECOND}`,
      met: value >= BATTLES_A_SECOND,
    };
  });
}
