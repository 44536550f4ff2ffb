import type { ObjectiveId } from "../files/objectives.ts";
import type { BattleSetup } from "../setup.ts";
import { getAway } from "./escape.ts";
import { escort } from "./escort.ts";
import { hold } from "./hold.ts";
import { leader } from "./leader.ts";
import { nests } from "./nests.ts";
import { rescue } from "./rescue.ts";
import { type ObjectiveRule, objectiveOf } from "./rule.ts";

const RULES: Record<ObjectiveId, ObjectiveRule> = { hold, nests, leader, rescue, escort, escape: getAway };

export function objectiveRule(setup: BattleSetup): ObjectiveRule {
  return RULES[objectiveOf(setup).id];
}
