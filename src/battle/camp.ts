import { minus, plus } from "../army/resources.ts";
import type { Emit } from "../core/rules.ts";
import type { BattleRejection, CheckedAction, Purchase } from "./actions.ts";
import { gainExperience, nextLevelAt } from "./combat/experience.ts";
import { restoreHealth } from "./combat/harm.ts";
import { NO_SUCH_SQUAD, standingSquad } from "./combat/orders.ts";
import { startingTile } from "./deploy.ts";
import type { BattleEvent } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { fullMana } from "./setup.ts";
import { drawWares, isOnSale, sellWare, warePrice } from "./siege/wares.ts";
import type { BattleState } from "./state.ts";
import { adjusted } from "./traits/figures.ts";
import { markWhatIsDue } from "./waves/marking.ts";

export interface Offer {
  readonly purchase: Purchase;
  readonly price: number;
  /** Health, mana, levels, or 1 for a ware. */
  readonly gain: number;
  readonly refusal: BattleRejection | undefined;
}

/** The squads regroup at the banner, and the downed ones get up with 1 health. */
export function pitchCamp(state: BattleState, emit?: Emit<BattleEvent>): void {
  state.inCamp = true;
  state.hasCast = false;
  state.banner.statuses = [];
  // What a wave summoned leaves with it.
  state.mobs = [];
  state.marks = [];
  state.hatched = [];
  state.blasts = [];
  state.creep = [];
  state.dugPits = [];
  for (const [index, squad] of state.squads.entries()) {
    squad.tile = startingTile(state.board, index);
    squad.health = Math.max(1, squad.health);
    squad.moved = false;
    squad.attacked = false;
    squad.statuses = [];
  }
  state.loot = plus(state.loot, { gold: state.setup.content.settings.camp.wages });
  state.wares = drawWares(state);
  emit?.({ type: "camp_pitched" });
}

export function breakCamp(state: BattleState, emit?: Emit<BattleEvent>): void {
  state.inCamp = false;
  state.wares = [];
  emit?.({ type: "camp_broken" });
  markWhatIsDue(state, emit);
}

function offer(
  state: BattleState,
  purchase: Purchase,
  listed: number,
  gain: number,
  needless: string,
): Offer {
  const price = adjusted(state, state.banner, "camp_price", listed);
  const short = price - state.loot.gold;
  let refusal: BattleRejection | undefined;
  if (gain <= 0) refusal = { reason: "not_needed", message: needless };
  else if (short > 0) refusal = { reason: "not_enough_gold", message: `That needs ${short} more gold.` };
  return { purchase, price, gain, refusal };
}

/** Everything that the camp sells, with the reason when it cannot be bought. */
export function campOffers(state: BattleState): Offer[] {
  const { camp } = state.setup.content.settings;
  const missing = (fighter: Fighter) => fighter.profile.maxHealth - fighter.health;
  const gain = (listed: number) => adjusted(state, state.banner, "camp_gain", listed);
  const repair = Math.min(gain(camp.repairAmount), missing(state.banner));
  const mana = Math.min(gain(camp.manaAmount), fullMana(state.setup) - state.mana);
  return [
    ...state.squads.flatMap((squad) => {
      const health = Math.min(gain(camp.healAmount), missing(squad));
      const levels = nextLevelAt(state, squad) === undefined ? 0 : 1;
      const training = camp.levelPrice * squad.profile.rank;
      return [
        offer(state, { type: "heal", squad: squad.id }, camp.healPrice, health, "They are unhurt."),
        offer(state, { type: "train", squad: squad.id }, training, levels, "They are at the highest level."),
      ];
    }),
    offer(state, { type: "repair" }, camp.repairPrice, repair, "The banner is whole."),
    offer(state, { type: "restore_mana" }, camp.manaPrice, mana, "Mana is full."),
    ...state.wares.map((ware, index) =>
      offer(
        state,
        { type: "buy_ware", ware: index },
        warePrice(state),
        Number(isOnSale(state, ware)),
        "They have that.",
      ),
    ),
  ];
}

function squadOf(purchase: Purchase): number {
  return "squad" in purchase ? purchase.squad : 0;
}

function wareOf(purchase: Purchase): number | undefined {
  return "ware" in purchase ? purchase.ware : undefined;
}

export function checkPurchase(state: BattleState, wanted: Purchase): CheckedAction {
  const found = campOffers(state).find(
    ({ purchase }) =>
      purchase.type === wanted.type &&
      squadOf(purchase) === squadOf(wanted) &&
      wareOf(purchase) === wareOf(wanted),
  );
  if (!found)
    return wanted.type === "buy_ware"
      ? { reason: "not_needed", message: "No such ware is on sale." }
      : NO_SUCH_SQUAD;
  return found.refusal ?? ((emit) => buy(state, found, emit));
}

function buy(state: BattleState, { purchase, price, gain }: Offer, emit?: Emit<BattleEvent>): void {
  const buyer = standingSquad(state, squadOf(purchase)) ?? state.banner;
  state.loot = minus(state.loot, { gold: price });
  emit?.({ type: "bought", purchase, price });
  if (purchase.type === "restore_mana") state.mana += gain;
  else if (purchase.type === "buy_ware") sellWare(state, purchase.ware);
  else if (purchase.type !== "train") restoreHealth(buyer, gain, undefined, emit);
  else gainExperience(state, buyer, (nextLevelAt(state, buyer) ?? buyer.experience) - buyer.experience, emit);
}
