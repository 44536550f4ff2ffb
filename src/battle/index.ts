/** Waves of mobs against three squads and a banner. Set a battle up with `skirmishSetup` or `encounterSetup`. */
export type { BattleRejection } from "./actions.ts";
export { type BattleContent, siegeWaves } from "./content.ts";
export { type Encounter, encounterSchema, encounterSetup } from "./encounter.ts";
export type { Fighter } from "./fighter.ts";
export { formatBattle, parseBattle } from "./notation.ts";
export { type BattleResult, battleResult } from "./result.ts";
export {
  type BattleAction,
  type BattleEvent,
  type BattleSetup,
  type BattleState,
  battleRules,
} from "./rules.ts";
export { type Skirmish, skirmishSchema, skirmishSetup } from "./skirmish.ts";
export { winChance } from "./strength.ts";
export { drawWave } from "./waves/draw.ts";
export { type SpawnedMob, type SpawnerEvent, WaveSpawner } from "./waves/spawner.ts";
export type { SpawnerOptions } from "./waves/spawner-setup.ts";
