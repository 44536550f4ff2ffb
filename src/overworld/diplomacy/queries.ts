import type { Resources } from "../../army/resources.ts";
import { unitOf } from "../../army/squad.ts";
import { counted } from "../../core/words.ts";
import type { Faction } from "../components.ts";
import { type Cause, DEALS, type Deal } from "../files/diplomacy.ts";
import type { OrderOf } from "../orders/order.ts";
import type { World } from "../world.ts";
import { priceOf } from "./prices.ts";
import { bargainerOf, dealsOf, enemiesOf } from "./relations.ts";

/** What moved a disposition, as the player is told. */
export const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  attacked: "Attacks on them",
  rivalAttacked: "Blows against their rivals",
  truce: "Payments for peace",
  truceKept: "Truces kept",
  truceBroken: "Truces broken",
  rivalCourted: "Peace with their rivals",
  hired: "Paid work",
  setUpon: "Rivals set on them",
  defied: "Ultimatums refused",
  bounty: "Bounties earned",
  scene: "Chance meetings",
};

export interface Terms {
  readonly order: OrderOf<"deal">;
  readonly name: string;
  /** What it would do, in a line. */
  readonly effect: string;
  readonly price: Resources;
}

export function describeTruce({ setup }: World): string {
  const turns = counted(setup.diplomacy.truceTurns, "turn");
  return `For ${turns} they do not raid, or spread into your places' zones. You cannot attack them.`;
}

/** Every deal of the kinds that a faction makes. `refusal` tells which of them it would make now. */
export function termsOf(world: World, faction: Faction, kinds: readonly Deal[] = DEALS): Terms[] {
  const { army, diplomacy } = world.setup;
  const unit = bargainerOf(world, faction)?.unit;
  return (faction.alive ? dealsOf(world, faction) : []).flatMap((deal): Terms[] => {
    if (!kinds.includes(deal)) return [];
    const order = { type: "deal", faction: faction.id, deal } as const;
    const price = priceOf(world, faction, deal);
    if (deal === "truce") return [{ order, price, name: "Truce", effect: describeTruce(world) }];
    if (deal === "alliance") {
      const lent = unit ? ` They lend you a unit: ${unitOf(army, unit).name}.` : "";
      return [
        {
          order,
          price,
          name: "Alliance",
          effect: `They draw back their blight, spread no more, and need not be destroyed.${lent}`,
        },
      ];
    }
    return enemiesOf(world)
      .filter(({ id }) => id !== faction.id)
      .map(({ id, name }) => ({
        order: { type: "deal", faction: faction.id, deal, rival: id },
        price,
        name: `Set them on the ${name}`,
        effect: `The blight of the ${name} does not spread for ${counted(diplomacy.feudTurns, "turn")}.`,
      }));
  });
}
