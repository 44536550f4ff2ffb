import { battleRules } from "../battle/rules.ts";
import { pick } from "../core/random.ts";
import type { Checked } from "../core/rules.ts";
import { checkedBy } from "../core/rules.ts";
import type { Commander } from "../overworld/components.ts";
import { isAlly } from "../overworld/diplomacy/relations.ts";
import { reveal, updateSight } from "../overworld/fog/watch.ts";
import { checkOrder, NO_SUCH_COMMANDER } from "../overworld/orders/check-order.ts";
import { factionHolding, hostileNodes, isHostile } from "../overworld/sides.ts";
import { find } from "../overworld/store.ts";
import { endTurn } from "../overworld/systems/turn.ts";
import { nodeAt, squadsOf, type World } from "../overworld/world.ts";
import type { CampaignAction, CampaignRejection } from "./actions.ts";
import { closeEncounter } from "./close-encounter.ts";
import type { CampaignEvent } from "./events.ts";
import { openDefence, openEncounter } from "./open-encounter.ts";
import { checkInPurge } from "./purge/play.ts";
import type { CampaignState } from "./state.ts";

type EncounterAction = Extract<CampaignAction, { type: "battle" | "purge" }>;
type WorldAction = Exclude<CampaignAction, EncounterAction>;
type CheckedAction = Checked<CampaignEvent, CampaignRejection>;

const GAME_OVER: CampaignRejection = { reason: "game_over", message: "The campaign is over." };

const isForEncounter = (action: CampaignAction): action is EncounterAction =>
  action.type === "battle" || action.type === "purge";

function refuseUnarmed(world: World, { id, name }: Commander): CampaignRejection | undefined {
  if (squadsOf(world, id).length > 0) return undefined;
  return { reason: "no_squads", message: `${name} has no squads. Muster one at any of your places.` };
}

function checkEngage(state: CampaignState, commander: Commander): CheckedAction {
  const { id, name, position, hasFought } = commander;
  const node = nodeAt(state.world, position);
  if (hasFought)
    return { reason: "already_fought", message: `${name} has already had an encounter this turn.` };
  const holder = node && factionHolding(state.world, node);
  if (holder && !isHostile(state.world, node)) {
    const bond = isAlly(state.world, holder.id) ? "are your allies" : "have a truce with you. Break it first";
    return { reason: "at_peace", message: `The ${holder.name} ${bond}.` };
  }
  if (!holder) {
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

function checkRandomEncounter(state: CampaignState, commander: Commander): CheckedAction {
  const { world } = state;
  const hostile = hostileNodes(world);
  // A view under fog may hold no threat of a faction that lives.
  const isAtWar = world.factions.some(({ id, alive }) => alive && isHostile(world, { owner: id }));
  if (world.sight ? !isAtWar : hostile.length === 0)
    return { reason: "nothing_to_engage", message: "There is no threat." };
  return (
    refuseUnarmed(world, commander) ??
    ((emit) => {
      if (hostile.length === 0) return;
      const node = pick(world.random, hostile).id;
      reveal(world, node, emit);
      openEncounter(state, { commander: commander.id, node }, emit);
    })
  );
}

function checkOnMap(state: CampaignState, action: WorldAction): CheckedAction {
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
      return (action.type === "engage" ? checkEngage : checkRandomEncounter)(state, commander);
    }
    default:
      return checkOrder(world, action);
  }
}

function checkInEncounter(state: CampaignState, action: EncounterAction): Checked<CampaignEvent> {
  const { encounter, world } = state;
  if (encounter?.kind === "battle" && action.type === "battle") {
    const checked = battleRules.check(encounter.state, action.action);
    if (typeof checked !== "function") return checked;
    return (emit) => checked(emit && ((event) => emit({ type: "battle", event })));
  }
  const commander =
    encounter?.commander === undefined ? undefined : find(world.commanders, encounter.commander);
  if (encounter?.kind !== "purge" || action.type !== "purge" || !commander) {
    return world.outcome ? GAME_OVER : { reason: "no_encounter", message: `No ${action.type} is under way.` };
  }
  return checkInPurge(state, encounter.state, commander, action.action);
}

function checkCampaignAction(state: CampaignState, action: CampaignAction): Checked<CampaignEvent> {
  if (!isForEncounter(action)) return checkOnMap(state, action);
  const checked = checkInEncounter(state, action);
  if (typeof checked !== "function") return checked;
  return (emit) => {
    checked(emit);
    const outcome = state.encounter?.state.outcome;
    if (!outcome) return;
    closeEncounter(state, outcome, emit);
    updateSight(state.world, emit);
    openDefence(state, emit);
  };
}

export const campaignPlay = checkedBy(checkCampaignAction);

export const refusalOf = campaignPlay.refusal;
