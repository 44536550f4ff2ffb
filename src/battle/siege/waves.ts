import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import { type BattleContent, factionOf, siegeWaves, waveOf } from "../content.ts";
import type { Mob } from "../files/mobs.ts";
import type { BattleSetup } from "../setup.ts";
import { type PlannedWave, planWave } from "../waves/plan.ts";

/** More than anyone lives to see. */
const WAVES_BEYOND = 90;

/** A faction's own siege if it has one, or else the wave file drawn from its mobs. */
function regularWaves(content: BattleContent, faction: string): PlannedWave[] {
  const own = content.settings.factions.find(({ id }) => id === faction)?.siege;
  if (!own) return siegeWaves(content).map((wave) => planWave(content, wave, { faction }));
  return own.map((id, index) => {
    const planned = planWave(content, waveOf(content, id), { faction });
    return { ...planned, modifier: planned.modifier * (1 + content.settings.siegeGrowth * index) };
  });
}

/** An endless siege repeats its second half, ever stronger. */
export function siegeSetup(
  content: BattleContent,
  faction: string,
  endless: boolean,
): Pick<BattleSetup, "waves" | "wavesToWin"> {
  const waves = regularWaves(content, faction);
  if (!endless || waves.length === 0) return { waves };
  const repeated = waves.slice(Math.floor(waves.length / 2));
  const beyond = Array.from({ length: WAVES_BEYOND }, (_, index) => {
    const planned = required(repeated[index % repeated.length], "wave");
    const laps = Math.floor(index / repeated.length) + 1;
    return {
      ...planned,
      modifier: planned.modifier * (1 + content.settings.siegeGrowth * repeated.length * laps),
    };
  });
  return { waves: [...waves, ...beyond], wavesToWin: waves.length };
}

/** The factions that have mobs of their own to send, each with its sturdiest. */
export function siegeFactions(content: BattleContent): { faction: string; champion: Mob }[] {
  const drawn = content.mobs.filter((mob) => !mob.borrowed && mob.spawn_weight > 0);
  const factions = new Set([content.settings.defaultFaction, ...drawn.map((mob) => factionOf(content, mob))]);
  return [...factions].flatMap((faction) => {
    const own = content.mobs.filter((mob) => factionOf(content, mob) === faction);
    const champion = bestBy(own, (mob) => (mob.borrowed ? 0 : mob.max_health * (mob.second_phase ? 2 : 1)));
    return champion ? [{ faction, champion }] : [];
  });
}
