import type { Boon } from "../army/boon.ts";
import type { Spell } from "../army/spells.ts";
import type { Army, Squad } from "../army/squad.ts";
import type { BattleGenerator } from "../maps/battle-map.ts";
import type { Biome } from "../maps/terrain.ts";
import type { BattleContent } from "./content.ts";
import type { DrawnMap } from "./files/battle-maps.ts";
import type { Goal, Objective } from "./files/objectives.ts";
import type { PlannedWave } from "./waves/plan.ts";

export interface Site {
  readonly generator: BattleGenerator;
  readonly biome: Biome;
}

export interface BattleSetup {
  readonly army: Army;
  readonly content: BattleContent;
  readonly faction: string;
  readonly waves: readonly PlannedWave[];
  /** The seed picks one of these, and draws the map. */
  readonly sites: readonly Site[];
  /** `share` of the seeds pick one of these instead. */
  readonly drawn?: { readonly maps: readonly DrawnMap[]; readonly share: number };
  /** Left out: a `hold` with no nests. */
  readonly objective?: Objective;
  /** `share` of the seeds pick one of these as the optional goal. */
  readonly goals?: { readonly choices: readonly Goal[]; readonly share: number };
  /** The share of the land around the fight that is blighted. */
  readonly blightDepth?: number;
  readonly squads: readonly Squad[];
  readonly mana: number;
  /** The commander's own full mana. Left out: the army's. */
  readonly maxMana?: number;
  readonly spells: readonly Spell[];
  /** Ids from `abilities.json` that every mob, or every squad, has on top of its own. */
  readonly mobAbilities?: readonly string[];
  readonly squadAbilities?: readonly string[];
  readonly boons?: readonly Boon[];
  /** Whether the squads guard a keep rather than a banner. */
  readonly defence: boolean;
  /** A siege has no round limit, and a camp between its waves. */
  readonly siege: boolean;
  /** An endless siege is won with this many waves, and goes on. */
  readonly wavesToWin?: number;
}

export function fullMana({ army, mana, maxMana = army.maxMana }: BattleSetup): number {
  return Math.max(maxMana, mana);
}
