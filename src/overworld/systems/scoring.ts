import { bestBy } from "../../core/order.ts";
import type { Intent } from "../components.ts";
import type { Archetype, OverworldConfigFile } from "../files/overworld-config.ts";

type ScoredIntent = Exclude<Intent, "idle">;

const TIE_ORDER: readonly ScoredIntent[] = ["expand", "fortify", "raid", "retreat"];

const NO_BONUSES: Archetype = {
  expansionBonus: 0,
  fortificationBonus: 0,
  raidingBonus: 0,
  retreatPenalty: 0,
};

export function archetypeOf({ strategyBonuses }: OverworldConfigFile, strategy: string): Archetype {
  return (Object.hasOwn(strategyBonuses, strategy) ? strategyBonuses[strategy] : undefined) ?? NO_BONUSES;
}

const when = (condition: boolean, score: number): number => (condition ? score : 0);

export function scoreIntents(
  config: OverworldConfigFile,
  archetype: Archetype,
  strength: number,
  territory: number,
  largest = config.factionAI.maxTerritorySize,
): Record<ScoredIntent, number> {
  const { weak, strong, critical } = config.strengthThresholds;
  const { expansion, fortification, raiding, retreat } = config.factionScoring;
  return {
    expand:
      archetype.expansionBonus +
      when(strength >= strong, expansion.strongBonus) +
      when(3 * territory < 2 * largest, expansion.smallTerritoryBonus) +
      when(territory >= largest, expansion.maxTerritoryPenalty),
    fortify:
      archetype.fortificationBonus + fortification.baseValue + when(strength < weak, fortification.weakBonus),
    raid: when(
      strength >= strong,
      archetype.raidingBonus + when(strength > strong + raiding.veryStrongOffset, raiding.strongBonus),
    ),
    retreat:
      when(strength < critical, retreat.criticalWeakBonus) +
      when(territory <= retreat.minTerritorySize, retreat.smallTerritoryPenalty) -
      archetype.retreatPenalty,
  };
}

export function chooseIntent(
  config: OverworldConfigFile,
  archetype: Archetype,
  strength: number,
  territory: number,
  largest = config.factionAI.maxTerritorySize,
): Intent {
  const scores = scoreIntents(config, archetype, strength, territory, largest);
  const worthDoing = TIE_ORDER.filter(
    (intent) => scores[intent] >= config.factionScoringControl.idleScoreThreshold,
  );
  return bestBy(worthDoing, (intent) => scores[intent]) ?? "idle";
}
