import { drawSeed, type Random } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { factionTypeOf } from "../../overworld/setup.ts";
import { checkLevel } from "../../puzzle/level.ts";
import type { LevelFile } from "../../puzzle/level-file.ts";
import type { PartySetup } from "../../puzzle/party/party.ts";
import { drawLevel, type Recipe } from "../../puzzle/recipe.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { type PuzzleSetup, puzzleSetup } from "../../puzzle/setup.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { CampaignMap } from "../briefing.ts";
import type { CampaignContent } from "../content.ts";
import type { Sides } from "../open-encounter.ts";
import { figuresOf, partyOf, recipeFor } from "./terms.ts";

type PurgeContent = Pick<CampaignContent, "campaign" | "spreaders">;

/** All that is known of a purge before its board is drawn. */
export interface PurgePlan {
  readonly title: string;
  readonly recipe: Recipe;
  readonly party: PartySetup | undefined;
}

interface Purge {
  readonly level: LevelFile;
  readonly state: PuzzleState;
}

export function planPurge({ setup, world }: CampaignMap, { briefing, commander, squads }: Sides): PurgePlan {
  const figures = figuresOf(world, commander?.id);
  const { spreader } = factionTypeOf(setup.world, briefing.faction).blight;
  return {
    title: briefing.name,
    recipe: recipeFor(setup.content.campaign.purge, briefing.intensity, spreader, figures),
    party: partyOf(setup.content, squads, figures),
  };
}

/** Throws for a file that is no level. */
export function purgeSetupOf(
  { campaign, spreaders }: PurgeContent,
  file: LevelFile,
  party: PartySetup | undefined,
): PuzzleSetup {
  const level = required(checkLevel(file, "purge", spreaders).level, "playable level for the purge");
  return puzzleSetup(level, spreaders, { bonus: false, awake: campaign.purge.awake, party });
}

export function startPurge(
  content: PurgeContent,
  { title, recipe, party }: PurgePlan,
  random: Random,
): Purge {
  const level = { ...drawLevel(recipe, random), title };
  return { level, state: puzzleRules.start(purgeSetupOf(content, level, party), drawSeed(random)) };
}
