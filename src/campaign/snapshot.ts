import * as z from "zod";
import { battleRules } from "../battle/rules.ts";
import type { Json } from "../core/json.ts";
import { restoreWorld, serializeWorld } from "../overworld/snapshot.ts";
import { entityIdSchema } from "../overworld/store.ts";
import { arrivedRaid } from "../overworld/systems/raids.ts";
import { levelFileSchema } from "../puzzle/level-file.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import type { CampaignMap } from "./briefing.ts";
import { battleSetupOf, sidesOf } from "./open-encounter.ts";
import { planPurge, purgeSetupOf } from "./purge/open.ts";
import type { CampaignSetup } from "./setup.ts";
import type { CampaignState, OpenEncounter } from "./state.ts";

// The world stands still during an encounter, so the matchup is enough to tell its sides again.
const encounterSchema = z.object({
  matchup: z.union([
    z.object({ commander: entityIdSchema, node: entityIdSchema }),
    z.object({ raid: entityIdSchema }),
  ]),
  level: z.unknown().optional(),
  state: z.unknown(),
});

const snapshotSchema = z.object({ world: z.unknown(), encounter: encounterSchema.optional() });

export function serializeEncounterState({ kind, state }: OpenEncounter): Json {
  return kind === "battle" ? battleRules.serialize(state) : puzzleRules.serialize(state);
}

function serializeEncounter(encounter: OpenEncounter): Json {
  const level = encounter.kind === "purge" && { level: z.json().parse(encounter.level) };
  return { matchup: encounter.matchup, state: serializeEncounterState(encounter), ...level };
}

export function serializeCampaign({ world, encounter }: CampaignState): Json {
  return { world: serializeWorld(world), ...(encounter && { encounter: serializeEncounter(encounter) }) };
}

function restoreEncounter(view: CampaignMap, saved: z.infer<typeof encounterSchema>): OpenEncounter {
  const { content } = view.setup;
  const sides = sidesOf(view, saved.matchup);
  if (sides.squads.length === 0) throw new Error("The saved encounter has no squad in it.");
  const meeting = { matchup: saved.matchup, briefing: sides.briefing, commander: sides.commander?.id };
  if (sides.briefing.kind === "battle") {
    return {
      ...meeting,
      kind: "battle",
      state: battleRules.restore(saved.state, battleSetupOf(content, sides)),
    };
  }
  const level = levelFileSchema.parse(saved.level);
  return {
    ...meeting,
    kind: "purge",
    level,
    state: puzzleRules.restore(saved.state, purgeSetupOf(content, level, planPurge(view, sides).party)),
  };
}

export function restoreCampaign(json: unknown, setup: CampaignSetup): CampaignState {
  const saved = snapshotSchema.parse(json);
  const world = restoreWorld(saved.world, setup.world);
  const encounter = saved.encounter && restoreEncounter({ setup, world }, saved.encounter);
  const defending = encounter && "raid" in encounter.matchup ? encounter.matchup.raid : undefined;
  const fits = world.outcome ? !encounter : !encounter?.state.outcome && defending === arrivedRaid(world)?.id;
  if (!fits) throw new Error("The saved encounter does not fit the saved world.");
  return { setup, world, encounter };
}
