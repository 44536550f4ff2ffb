import { battleRules } from "../battle/rules.ts";
import { pick } from "../core/random.ts";
import type { Emit, Rejection } from "../core/rules.ts";
import type { Commander } from "../overworld/components.ts";
import { NO_SUCH_COMMANDER, planOrder } from "../overworld/orders/plan.ts";
import { find } from "../overworld/store.ts";
import { endTurn } from "../overworld/systems/turn.ts";
import { isHostile, nodeAt, squadsOf, type World } from "../overworld/world.ts";
import { boosterOf, type PuzzleAction } from "../puzzle/actions.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import type { CampaignAction, CampaignRejection } from "./actions.ts";
import { closeEncounter } from "./close-encounter.ts";
import type { CampaignEvent } from "./events.ts";
import { openDefence, openEncounter } from "./open-encounter.ts";
import { type CampaignState, cloneCampaign } from "./state.ts";

type EncounterAction = Extract<CampaignAction, { type: "battle" | "purge" }>;
type WorldAction = Exclude<CampaignAction, EncounterAction>;
type Plan = CampaignRejection | ((emit?: Emit<CampaignEvent>) => void);

const GAME_OVER: CampaignRejection = { reason: "game_over", message: "The campaign is over." };

const isForEncounter = (action: CampaignAction): action is EncounterAction =>
  action.type === "battle" || action.type === "purge";

function refuseUnarmed(world: World, { id, name }: Commander): CampaignRejection | undefined {
  if (squadsOf(world, id).length > 0) return undefined;
  return { reason: "no_squads", message: `${name} has no squads. Muster one at any of your places.` };
}

function planEngage(state: CampaignState, commander: Commander): Plan {
  const { id, name, position, hasFought } = commander;
  const node = nodeAt(state.world, position);
  if (hasFought)
    return { reason: "already_fought", message: `${name} has already had an encounter this turn.` };
  if (!node || !isHostile(node)) {
    return { reason: "nothing_to_engage", message: `${name} must stand on a threat to engage it.` };
  }
  return (
    refuseUnarmed(state.world, commander) ??
    ((emit) => {
      commander.destination = null;
      openEncounter(state, { commander: id, node: node.id }, emit);
    })
  );
}

function planRandomEncounter(state: CampaignState, commander: Commander): Plan {
  const { world } = state;
  const hostile = world.nodes.filter(isHostile);
  if (hostile.length === 0) return { reason: "nothing_to_engage", message: "There is no threat." };
  return (
    refuseUnarmed(world, commander) ??
    ((emit) => openEncounter(state, { commander: commander.id, node: pick(world.random, hostile).id }, emit))
  );
}

function plan(state: CampaignState, action: WorldAction): Plan {
  const { world, encounter } = state;
  if (world.outcome) return GAME_OVER;
  if (encounter) return { reason: "in_encounter", message: `Finish the ${encounter.kind} first.` };
  switch (action.type) {
    case "end_turn":
      return (emit) => {
        endTurn(world, emit);
        openDefence(state, emit);
      };
    case "engage":
    case "random_encounter": {
      const commander = find(world.commanders, action.commander);
      if (!commander) return NO_SUCH_COMMANDER;
      return (action.type === "engage" ? planEngage : planRandomEncounter)(state, commander);
    }
    default:
      return planOrder(world, action);
  }
}

/** In mana: 0 for anything but a booster. */
export function purgeCost(state: CampaignState, action: PuzzleAction): number {
  const booster = boosterOf(action);
  return booster ? state.setup.content.campaign.purge.boosterMana[booster] : 0;
}

function forward(
  state: CampaignState,
  action: EncounterAction,
  emit?: Emit<CampaignEvent>,
): Rejection | undefined {
  const { encounter, world } = state;
  if (encounter?.kind === "battle" && action.type === "battle") {
    return battleRules.play(
      encounter.state,
      action.action,
      emit && ((event) => emit({ type: "battle", event })),
    );
  }
  const commander =
    encounter?.commander === undefined ? undefined : find(world.commanders, encounter.commander);
  if (encounter?.kind !== "purge" || action.type !== "purge" || !commander) {
    return world.outcome ? GAME_OVER : { reason: "no_encounter", message: `No ${action.type} is under way.` };
  }
  const cost = purgeCost(state, action.action);
  if (cost > commander.mana) {
    return {
      reason: "no_mana",
      message: `That costs ${cost} mana, and ${commander.name} has ${commander.mana}.`,
    };
  }
  const rejection = puzzleRules.play(
    encounter.state,
    action.action,
    emit && ((event) => emit({ type: "purge", event })),
  );
  if (!rejection) commander.mana -= cost;
  return rejection;
}

export function playCampaign(
  state: CampaignState,
  action: CampaignAction,
  emit?: Emit<CampaignEvent>,
): Rejection | undefined {
  if (!isForEncounter(action)) {
    const planned = plan(state, action);
    if (typeof planned !== "function") return planned;
    planned(emit);
    return undefined;
  }
  const rejection = forward(state, action, emit);
  const outcome = state.encounter?.state.outcome;
  if (outcome) {
    closeEncounter(state, outcome, emit);
    openDefence(state, emit);
  }
  return rejection;
}

/** Why `play` would refuse an action, if it would. Changes nothing, and on the overworld clones nothing. */
export function refusalOf(state: CampaignState, action: CampaignAction): Rejection | undefined {
  if (isForEncounter(action)) return forward(cloneCampaign(state), action);
  const planned = plan(state, action);
  return typeof planned === "function" ? undefined : planned;
}
