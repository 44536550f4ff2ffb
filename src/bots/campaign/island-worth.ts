import { clamp, sumBy } from "../../core/numbers.ts";
import { FACTION_FIGURES, type FigureName, type WorldModifier } from "../../overworld/figure-names.ts";

/** The player wants these lower, and a faction's figures too, but for those that hinder it. */
const BURDENS = /Price$|Cost$|^boosterMana$|^powerCharge$|^spreadWound$/;
const HINDRANCES: readonly FigureName[] = ["raidCost", "raidWarning", "strengthLoss", "lineAgainst"];

/** Scaling a figure by this much either way is a whole gift, and so is any addition, which a pack makes to be felt. */
const WHOLE_SCALING = 0.3;
const MOST_GIFTS = 2;

function giftOf({ figure, add, times }: WorldModifier): number {
  const isTheirs = FACTION_FIGURES.some((own) => own === figure);
  const wanted = (isTheirs ? HINDRANCES.includes(figure) : !BURDENS.test(figure)) ? 1 : -1;
  return wanted * clamp(Math.sign(add) + (times - 1) / WHOLE_SCALING, -1, 1);
}

/** How many ordinary gifts these modifiers come to, less their drawbacks. No few bouts could play them out. */
export function islandGifts(modifiers: readonly WorldModifier[]): number {
  return Math.min(MOST_GIFTS, sumBy(modifiers, giftOf));
}
