import { bestBy } from "../core/order.ts";
import type { Problem, Severity } from "../core/problem.ts";
import { counted } from "../core/words.ts";
import { BATTLE_FILES, type BattleContent, factionOf, siegeWaves } from "./content.ts";
import { type Mob, spawnCost } from "./files/mobs.ts";
import type { Wave } from "./files/waves.ts";
import { withinBudget } from "./waves/draw.ts";
import { drawableMobs } from "./waves/plan.ts";

type Finding = [severity: Severity, path: Problem["path"], message: string];

function* reviewSize(wave: Wave, cheapest: Mob): Generator<Finding> {
  const { wave_id: id, min_mobs: least, max_mobs: most, spawn_budget: budget } = wave;
  const cost = spawnCost(cheapest);
  const price = `the cheapest mob, "${cheapest.mob_id}", costs ${cost}`;
  if (least > most) {
    yield [
      "warning",
      ["min_mobs"],
      `"${id}" always has ${counted(least, "mob")}, above its \`max_mobs\` of ${most}.`,
    ];
  }
  if (!withinBudget(wave, least * cost)) {
    const fix = `Raise \`spawn_budget\` to ${least * cost} or lower \`min_mobs\`.`;
    yield [
      "warning",
      ["min_mobs"],
      `"${id}" breaks its budget of ${budget} to reach ${counted(least, "mob")}: ${price}. ${fix}`,
    ];
  } else if (!withinBudget(wave, most * cost)) {
    // A budget that binds before the cap is a common way to write a wave, so this is a note unless it is empty.
    const severity = withinBudget(wave, cost) ? "note" : "warning";
    const bought = counted(Math.floor(budget / cost), "mob");
    yield [
      severity,
      ["max_mobs"],
      `"${id}" can never reach its \`max_mobs\` of ${most}: ${price}, so its budget of ${budget} buys ${bought}.`,
    ];
  }
  if (most === 0 && least === 0)
    yield ["warning", ["max_mobs"], `"${id}" never has a mob. Raise \`max_mobs\`.`];
}

function* reviewFilling(wave: Wave, mobs: readonly Mob[], cheapest: Mob): Generator<Finding> {
  const floor = spawnCost(cheapest);
  if (!withinBudget(wave, wave.min_mobs * floor)) return;
  // A dear mob drawn first leaves room for as many of the cheapest as fit; filling adds the rest regardless.
  const dear = mobs.find((mob) => {
    const cost = spawnCost(mob);
    const drawn = Math.min(wave.min_mobs - 1, wave.max_mobs, Math.floor(wave.spawn_budget / cost));
    return drawn > 0 && !withinBudget(wave, drawn * cost + (wave.min_mobs - drawn) * floor);
  });
  if (!dear) return;
  yield [
    "warning",
    ["min_mobs"],
    `"${wave.wave_id}" can break its budget of ${wave.spawn_budget}: after drawing "${dear.mob_id}", which costs ${spawnCost(dear)}, it may still be filled up to ${counted(wave.min_mobs, "mob")}. Raise \`spawn_budget\` or lower \`min_mobs\`.`,
  ];
}

function* reviewWave(content: BattleContent, wave: Wave): Generator<Finding> {
  const earlier = siegeWaves(content).find((other) => other.wave_number === wave.wave_number);
  if (wave.in_siege && !wave.borrowed && earlier && earlier !== wave) {
    yield [
      "error",
      ["wave_number"],
      `"${wave.wave_id}" and "${earlier.wave_id}" are both wave number ${wave.wave_number}. Give each its own.`,
    ];
  }
  if (wave.specific_mobs.length > 0) return;
  const { defaultFaction } = content.settings;
  const mobs = drawableMobs(content, wave, defaultFaction);
  const cheapest = bestBy(mobs, (mob) => -spawnCost(mob));
  if (cheapest) {
    yield* reviewSize(wave, cheapest);
    yield* reviewFilling(wave, mobs, cheapest);
    return;
  }
  const fits = (mob: Mob) =>
    !mob.borrowed && factionOf(content, mob) === defaultFaction && wave.allowed_mob_tiers.includes(mob.tier);
  const tiers = `[${wave.allowed_mob_tiers.join(", ")}]`;
  const cause = content.mobs.some(fits)
    ? `every mob of ${defaultFaction} in tiers ${tiers} has a \`spawn_weight\` of 0. Give one a weight`
    : `no mob of ${defaultFaction} is in tiers ${tiers}. Allow another tier, add such a mob`;
  yield [
    "error",
    ["allowed_mob_tiers"],
    `"${wave.wave_id}" has nothing to draw: ${cause}, or list \`specific_mobs\`.`,
  ];
}

function isStronger(mob: Mob, other: Mob): boolean {
  const might = ({ max_health, attack_damage }: Mob) => max_health * attack_damage;
  return mob.tier === other.tier ? might(mob) > 2 * might(other) : mob.tier > other.tier;
}

function* reviewMob(content: BattleContent, mob: Mob): Generator<Finding> {
  const isDrawn = (other: Mob) => !other.borrowed && other.spawn_weight > 0;
  if (!isDrawn(mob)) return;
  const faction = factionOf(content, mob);
  const weaker = content.mobs.find(
    (other) =>
      isDrawn(other) &&
      factionOf(content, other) === faction &&
      isStronger(mob, other) &&
      spawnCost(mob) < spawnCost(other),
  );
  if (!weaker) return;
  const fix =
    mob.spawn_cost === undefined
      ? "`spawn_weight` is both its chance and its cost: add a `spawn_cost` to set them apart."
      : "Raise its `spawn_cost`.";
  yield [
    "note",
    [mob.spawn_cost === undefined ? "spawn_weight" : "spawn_cost"],
    `"${mob.mob_id}" is stronger than "${weaker.mob_id}" but costs less (${spawnCost(mob)} against ${spawnCost(weaker)}). ${fix}`,
  ];
}

/** A faction that has mobs, but none for a wave that threats send, is stood in for. */
function* reviewStandIns(content: BattleContent, mob: Mob): Generator<Finding> {
  const { defaultFaction, intensities } = content.settings;
  const faction = factionOf(content, mob);
  const first = content.mobs.find((other) => !other.borrowed && factionOf(content, other) === faction);
  if (mob !== first || faction === defaultFaction) return;
  const unmanned = content.waves.filter(
    (wave) =>
      wave.specific_mobs.length === 0 &&
      intensities.some((row) => row.waves.includes(wave.wave_id)) &&
      drawableMobs(content, wave, faction).length === 0,
  );
  for (const { wave_id, allowed_mob_tiers } of unmanned) {
    yield [
      "warning",
      ["faction"],
      `${faction} have no mob for "${wave_id}", which draws tiers [${allowed_mob_tiers.join(", ")}], so ${defaultFaction} fight it for them. Give them a mob of such a tier.`,
    ];
  }
}

function* reviewLoot({ drops }: BattleContent["lootTables"][number]): Generator<Finding> {
  for (const [index, { least, most }] of drops.entries()) {
    if (least > most)
      yield ["error", ["drops", index, "least"], `\`least\` (${least}) is above \`most\` (${most}).`];
  }
}

function reviewEach<Entry>(
  file: string,
  entries: readonly Entry[],
  review: (entry: Entry) => Iterable<Finding>,
): Problem[] {
  return entries.flatMap((entry, index) =>
    [...review(entry)].map(([severity, path, message]) => ({
      severity,
      file,
      path: [index, ...path],
      message,
    })),
  );
}

/** What is legal and cannot work. Ids are taken to be resolved. */
export function reviewBattleContent(content: BattleContent): Problem[] {
  const noSiege: Problem = {
    severity: "warning",
    file: BATTLE_FILES.waves,
    path: [],
    message: "No wave is in the siege, so it is won at once. Add a wave.",
  };
  return [
    ...reviewEach(BATTLE_FILES.mobs, content.mobs, (mob) => [
      ...reviewMob(content, mob),
      ...reviewStandIns(content, mob),
    ]),
    ...reviewEach(BATTLE_FILES.waves, content.waves, (wave) => reviewWave(content, wave)),
    ...(siegeWaves(content).length === 0 ? [noSiege] : []),
    ...reviewEach(BATTLE_FILES.lootTables, content.lootTables, reviewLoot),
  ];
}
