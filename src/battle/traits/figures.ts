import type { BattleModifier, FigureName } from "../../army/traits.ts";
import { type Modifier, modified } from "../../core/modifiers.ts";
import { clamp } from "../../core/numbers.ts";
import { distance, type Tile } from "../board.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { type BattleState, friendsOf } from "../state.ts";
import { CONDITIONS } from "./conditions.ts";
import { modifierOf, STATUSES } from "./statuses.ts";

type Modifiers = readonly Modifier<FigureName>[];

/** One figure of a profile, with its modifiers sorted out beforehand. */
export interface Figure {
  readonly name: FigureName;
  readonly listed: number;
  /** Under the modifiers that always apply. */
  readonly usual: number;
  readonly always: Modifiers;
  readonly sometimes: readonly BattleModifier[];
  /** Whether some friend may have a modifier that reaches it. */
  readonly lent: boolean;
  /** Nothing in this battle can make it other than usual. */
  readonly steady: boolean;
}

/** A blow, for the modifiers that depend on the other fighter. `tile` is where the victim stands, or would. */
export interface Clash {
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly tile: Tile;
}

/** Figures that are shares count in thousandths. One fraction among the figures would slow all of them down. */
export const WHOLE_SHARE = 1000;

/** Figures stop here, so that whatever a pack multiplies, a save stays within its schema. */
const MOST = 1e12;

function settled(name: FigureName, value: number): number {
  const least = name === "damage" || name === "max_health" || name === "min_range" ? 1 : 0;
  const bounded = clamp(value || 0, least, MOST);
  if (name === "splash" || name === "healing") return bounded > 0 ? scaled(WHOLE_SHARE, bounded) : 0;
  // By way of thousandths, so that 45 × 0.7 is 31.5 and not just below it.
  return Math.round(Math.round(bounded * 1000) / 1000);
}

const UNDER_STATUSES = Object.values(STATUSES).map(({ changes }) => changes?.figure);

export function compileFigure(
  name: FigureName,
  listed: number,
  modifiers: readonly BattleModifier[],
  lent: boolean,
): Figure {
  const always: BattleModifier[] = [];
  const sometimes: BattleModifier[] = [];
  for (const modifier of modifiers) {
    if (modifier.figure === name && modifier.reach === "self")
      ((modifier.if ?? modifier.per) ? sometimes : always).push(modifier);
  }
  const steady = !lent && sometimes.length === 0 && !UNDER_STATUSES.includes(name);
  return {
    name,
    listed,
    usual: settled(name, modified(listed, name, always)),
    always,
    sometimes,
    lent,
    steady,
  };
}

function tileIn(clash: Clash | undefined, fighter: Fighter): Tile {
  return clash?.victim === fighter ? clash.tile : fighter.tile;
}

/** How many times a modifier of `holder` counts for a figure of `subject`. */
function countOf(
  state: BattleState,
  modifier: BattleModifier,
  holder: Fighter,
  subject: Fighter,
  clash: Clash | undefined,
): number {
  const other = clash?.attacker === subject ? clash.victim : clash?.attacker;
  if (modifier.if && !CONDITIONS[modifier.if](state, holder, tileIn(clash, holder), other)) return 0;
  if (!modifier.per) return 1;
  const centre = modifier.per === "friend_beside_self" ? holder : other;
  if (!centre) return 0;
  const tile = tileIn(clash, centre);
  let count = 0;
  for (const friend of friendsOf(state, holder)) {
    if (friend !== holder && friend !== centre && isStanding(friend) && distance(friend.tile, tile) === 1)
      count++;
  }
  return count;
}

function including(modifiers: Modifiers, modifier: Modifier<FigureName>, count: number): Modifiers {
  return count === 0 ? modifiers : including([...modifiers, modifier], modifier, count - 1);
}

/** Adds what reaches the whole side, once however many friends have it, and the strongest from beside. */
function withLent(
  state: BattleState,
  subject: Fighter,
  figure: Figure,
  own: Modifiers,
  clash?: Clash,
): Modifiers {
  let found = own;
  let strongest: Modifiers | undefined;
  let mostChange = 0;
  for (const friend of friendsOf(state, subject)) {
    if (friend.profile.lends.length === 0 || !isStanding(friend)) continue;
    for (const modifier of friend.profile.lends) {
      if (modifier.figure !== figure.name || found.includes(modifier)) continue;
      if (modifier.reach === "side") {
        found = including(found, modifier, countOf(state, modifier, friend, subject, clash));
      } else if (friend !== subject && distance(friend.tile, tileIn(clash, subject)) === 1) {
        const offered = including([], modifier, countOf(state, modifier, friend, subject, clash));
        const sample = Math.max(1, figure.listed);
        const change = Math.abs(modified(sample, figure.name, offered) - sample);
        if (change <= mostChange) continue;
        strongest = offered;
        mostChange = change;
      }
    }
  }
  return strongest ? [...found, ...strongest] : found;
}

export function modifiersOn(state: BattleState, holder: Fighter, figure: Figure, clash?: Clash): Modifiers {
  let found = figure.always;
  if (!figure.lent && figure.sometimes.length + holder.statuses.length === 0) return found;
  for (const modifier of figure.sometimes)
    found = including(found, modifier, countOf(state, modifier, holder, holder, clash));
  for (const status of holder.statuses) {
    const modifier = modifierOf(status, figure.name);
    if (modifier) found = [...found, modifier];
  }
  return figure.lent ? withLent(state, holder, figure, found, clash) : found;
}

/** `figure` is one of the holder's profile. The rules that run most often pick it themselves, which is faster. */
export function currentValue(state: BattleState, holder: Fighter, figure: Figure, clash?: Clash): number {
  if (figure.steady) return figure.usual;
  const { name, listed, always, usual } = figure;
  const modifiers = modifiersOn(state, holder, figure, clash);
  return modifiers === always ? usual : settled(name, modified(listed, name, modifiers));
}

/** A fighter's figure as things stand. */
export function figureOf(state: BattleState, holder: Fighter, name: FigureName, clash?: Clash): number {
  return currentValue(state, holder, holder.profile.figures[name], clash);
}

/** For the figures that have no listed value, but change an amount: a spell's cost, say. */
export function adjusted(
  state: BattleState,
  holder: Fighter,
  name: FigureName,
  amount: number,
  clash?: Clash,
): number {
  const modifiers = modifiersOn(state, holder, holder.profile.figures[name], clash);
  return modifiers.length === 0 ? amount : settled(name, modified(amount, name, modifiers));
}
