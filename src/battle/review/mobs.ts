import type { Problem } from "../../core/problem.ts";
import { type BattleContent, factionOf, isSentBy } from "../content.ts";
import { type Mob, spawnCost } from "../files/mobs.ts";
import { drawableMobs } from "../waves/plan.ts";

function isStronger(mob: Mob, other: Mob): boolean {
  const might = ({ max_health, attack_damage }: Mob) => max_health * attack_damage;
  return mob.tier === other.tier ? might(mob) > 2 * might(other) : mob.tier > other.tier;
}

export function* reviewCost(content: BattleContent, mob: Mob): Generator<Problem> {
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
  yield {
    severity: "note",
    path: [mob.spawn_cost === undefined ? "spawn_weight" : "spawn_cost"],
    message: `"${mob.mob_id}" is stronger than "${weaker.mob_id}" but costs less (${spawnCost(mob)} against ${spawnCost(weaker)}). ${fix}`,
  };
}

/** A faction that has mobs, but none for a wave that threats send, is stood in for. */
export function* reviewStandIns(content: BattleContent, mob: Mob): Generator<Problem> {
  const { defaultFaction } = content.settings;
  const faction = factionOf(content, mob);
  const first = content.mobs.find((other) => !other.borrowed && factionOf(content, other) === faction);
  if (mob !== first || faction === defaultFaction) return;
  const unmanned = content.waves.filter(
    (wave) =>
      wave.specific_mobs.length === 0 &&
      isSentBy(content, faction, wave) &&
      drawableMobs(content, wave, faction).length === 0,
  );
  for (const { wave_id, allowed_mob_tiers } of unmanned) {
    yield {
      severity: "warning",
      path: ["faction"],
      message: `${faction} have no mob for "${wave_id}", which draws tiers [${allowed_mob_tiers.join(", ")}], so ${defaultFaction} fight it for them. Give them a mob of such a tier.`,
    };
  }
}
