import { type BattleState, battleRules } from "../battle/rules.ts";
import { createRandom, deriveSeed } from "../core/random.ts";
import type { EntityId } from "../overworld/store.ts";
import { cloneWorld } from "../overworld/world.ts";
import type { LevelFile } from "../puzzle/level-file.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import type { PuzzleState } from "../puzzle/state.ts";
import type { Briefing, CampaignMap } from "./briefing.ts";

/** Who meets whom: a commander and a hostile node, or a raid and whoever is at its target. */
export type Matchup = { readonly commander: EntityId; readonly node: EntityId } | { readonly raid: EntityId };

interface Meeting {
  readonly matchup: Matchup;
  readonly briefing: Briefing;
  /** None when a garrison fights alone. */
  readonly commander: EntityId | undefined;
}

export type OpenEncounter = Meeting &
  (
    | { readonly kind: "battle"; readonly state: BattleState }
    | { readonly kind: "purge"; readonly state: PuzzleState; readonly level: LevelFile }
  );

export interface CampaignState extends CampaignMap {
  /** While one is open, the world stands still and only its actions are accepted. */
  encounter?: OpenEncounter | undefined;
}

function cloneEncounter(encounter: OpenEncounter): OpenEncounter {
  return encounter.kind === "battle"
    ? { ...encounter, state: battleRules.clone(encounter.state) }
    : { ...encounter, state: puzzleRules.clone(encounter.state) };
}

export function cloneCampaign({ setup, world, encounter }: CampaignState): CampaignState {
  return { setup, world: cloneWorld(world), encounter: encounter && cloneEncounter(encounter) };
}

export function reseedCampaign({ world, encounter }: CampaignState, seed: number): void {
  world.random = createRandom(seed);
  world.mutationSeed = deriveSeed(seed, "mutations");
  world.offerSeed = deriveSeed(seed, "offers");
  world.storySeed = deriveSeed(seed, "story");
  if (encounter?.kind === "battle") battleRules.reseed(encounter.state, deriveSeed(seed, "encounter"));
  if (encounter?.kind === "purge") puzzleRules.reseed(encounter.state, deriveSeed(seed, "encounter"));
}
