import { samePoint } from "../core/grid.ts";
import { preview } from "../core/rules.ts";
import { counted } from "../core/words.ts";
import type { Commander, WorldNode } from "../overworld/components.ts";
import { routeOf } from "../overworld/systems/movement.ts";
import { refusalOf } from "./play.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "./rules.ts";

/** Why a commander cannot walk to `node` and engage it this turn. */
export function attackRefusal(
  state: CampaignState,
  commander: Commander,
  node: WorldNode,
): string | undefined {
  const engage: CampaignAction = { type: "engage", commander: commander.id };
  if (samePoint(commander.position, node.position)) return refusalOf(state, engage)?.message;
  const move: CampaignAction = { type: "move", commander: commander.id, to: node.position };
  const refusal = refusalOf(state, move);
  if (refusal) return refusal.message;
  const turns = routeOf(state.world, commander, node.position)?.turns ?? 0;
  if (turns > 0) return `${commander.name} is ${counted(turns, "turn")} away. March there first.`;
  return refusalOf(preview(campaignRules, state, move).after, engage)?.message;
}
