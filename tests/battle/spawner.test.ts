import fc from "fast-check";
import { expect, test } from "vitest";
import { drawWave, type SpawnerEvent, type SpawnerOptions, WaveSpawner } from "../../src/battle/index.ts";
import { createRandom } from "../../src/core/random.ts";
import { contentOf } from "./test-content.ts";

const MOBS = [
  { mob_id: "rat", max_health: 12, attack_damage: 6 },
  { mob_id: "archer", attack_range: 3, spawn_weight: 3 },
];
const wave = (wave_number: number, specific_mobs: string[], more = {}) => ({
  wave_id: `w${wave_number}`,
  wave_number,
  specific_mobs,
  ...more,
});

function wordsFor(event: SpawnerEvent): string {
  if ("mob" in event) return `${event.type} ${event.mob.id}`;
  return "wave" in event ? `${event.type} ${event.wave.wave_id}` : event.type;
}

function spawnerOf(waves: SpawnerOptions["waves"], columns = [0, 4, 9], seed = 1) {
  const spawner = new WaveSpawner({
    mobs: MOBS,
    waves,
    positions: columns.map((x) => [x, 0] as const),
    seed,
  });
  const heard: string[] = [];
  spawner.listen((event) => heard.push(wordsFor(event)));
  return { spawner, heard };
}

test("a listener can start the next wave, and the others still hear each event once and in order", () => {
  const { spawner } = spawnerOf([wave(10, ["rat"]), wave(3, ["rat"])]);
  const heard: string[] = [];
  spawner.listen(({ type }) => type === "wave_completed" && spawner.startNextWave());
  spawner.listen((event) => heard.push(wordsFor(event)));
  spawner.startNextWave();
  expect([1, 1, 2].map((id) => spawner.despawnMob(id))).toEqual([true, false, true]);
  expect(heard.join(", ")).toBe(
    "wave_started w3, mob_spawned 1, mob_despawned 1, wave_completed w3, " +
      "wave_started w10, mob_spawned 2, mob_despawned 2, wave_completed w10, all_waves_completed",
  );
  expect(spawner).toMatchObject({ finished: true, activeWaves: [], currentWave: { wave_number: 10 } });
});

test("a surplus waits until a mob moves or goes, and holds its wave open", () => {
  const { spawner, heard } = spawnerOf([wave(1, ["rat", "rat", "archer"])], [0]);
  spawner.startWave(1);
  expect(spawner.waitingMobs).toHaveLength(2);
  spawner.despawnMob(1);
  spawner.moveMob(2, [5, 5]);
  expect(spawner.activeMobs.map(({ at }) => at.join())).toEqual(["5,5", "0,0"]);
  expect(spawner.spawnMob("rat")).toBeUndefined();
  expect(heard).not.toContain("wave_completed w1");
  spawner.despawnMob(2);
  spawner.despawnMob(3);
  expect(spawner).toMatchObject({ finished: true, activeMobs: [{ id: 4, wave: undefined }] });
});

test("patterns place mobs, and the modifier scales them", () => {
  const mixed = spawnerOf([wave(1, ["archer", "rat"], { spawn_pattern: "mixed" })]).spawner;
  mixed.startWave(1);
  expect(mixed.activeMobs).toMatchObject([{ at: [9, 0] }, { at: [0, 0] }]);
  const boss = spawnerOf([wave(1, ["rat"], { spawn_pattern: "boss", difficulty_modifier: 0.8 })]).spawner;
  boss.startWave(1);
  expect(boss.activeMobs).toMatchObject([{ at: [9, 0], maxHealth: 10, damage: 5 }]);
});

test("a seed draws what a battle's wave would", () => {
  const content = contentOf(MOBS);
  for (let seed = 0; seed < 20; seed++) {
    const { spawner } = spawnerOf([wave(1, [], { spawn_budget: 20 })], [0, 4, 9], seed);
    const drawn = drawWave(content, spawner.startWave(1), createRandom(seed));
    expect(spawner.activeMobs.map(({ data }) => data.mob_id)).toEqual(drawn);
  }
});

test("what cannot be done is refused, and changes nothing", () => {
  const { spawner, heard } = spawnerOf([wave(1, ["rat"]), wave(2, ["rat", "chief"])], [0]);
  spawner.startWave(1);
  expect(() => spawner.startWave(1)).toThrow("already been started");
  expect(() => spawner.startWave(5)).toThrow("no wave number 5");
  expect(() => spawner.startWave(2)).toThrow('no mob called "chief"');
  expect(() => spawner.spawnMob("rat", [0, 0])).toThrow("Mob 1 already stands at 0,0");
  expect(() => spawner.moveMob(7, [1, 1])).toThrow("No active mob");
  expect(heard).toHaveLength(2);
  expect(spawner).toMatchObject({ waitingMobs: [], currentWave: { wave_number: 1 } });

  expect(() => spawnerOf([wave(1, []), wave(1, [])])).toThrow("wave_number 1 is given twice");
  expect(() => spawnerOf([wave(1, [], { allowed_mob_tiers: [9] })])).toThrow("nothing to draw");
  expect(() => spawnerOf([], [2, 2])).toThrow("position [2,0] is given twice");
  expect(() => spawnerOf([], [])).toThrow("positions");
});

test("whatever the order of waves and deaths, no event repeats, none is lost and no mobs stack", () => {
  const waves = [
    wave(1, ["rat", "rat", "rat"]),
    wave(2, [], { min_mobs: 0, max_mobs: 0 }),
    wave(3, ["archer"]),
  ];
  const orders = fc.shuffledSubarray([1, 2, 3], { minLength: 3 });
  fc.assert(
    fc.property(orders, fc.array(fc.integer({ min: 1, max: 4 })), (order, deaths) => {
      const { spawner, heard } = spawnerOf(waves, [0, 1]);
      for (const number of order) {
        spawner.startWave(number);
        expect(new Set(spawner.activeMobs.map(({ at }) => at.join())).size).toBe(spawner.activeMobs.length);
        for (const id of deaths.splice(0, 2)) spawner.despawnMob(id);
      }
      for (const id of [1, 2, 3, 4]) spawner.despawnMob(id);
      expect([heard.length, new Set(heard).size]).toEqual([15, 15]);
    }),
  );
});
