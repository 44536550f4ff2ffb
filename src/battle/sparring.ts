import { type Army, plainSquad } from "../army/squad.ts";
import { ROLES } from "../army/units.ts";
import { sumBy } from "../core/numbers.ts";
import { bestBy } from "../core/order.ts";
import { distance, type Tile } from "./board.ts";
import { aimedTile } from "./combat/intents.ts";
import { moveAndAim } from "./combat/mob-turn.ts";
import { march, strike } from "./combat/orders.ts";
import type { BattleContent } from "./content.ts";
import { type Fighter, isStanding } from "./fighter.ts";
import type { Mob } from "./files/mobs.ts";
import { wavesFileSchema } from "./files/waves.ts";
import { reach } from "./movement.ts";
import { parseBattle } from "./notation.ts";
import { endRound, settle } from "./round.ts";
import type { BattleSetup } from "./setup.ts";
import { canHit } from "./sight.ts";
import type { BattleState } from "./state.ts";

// What abilities are worth is found by playing a few small bouts with them and without. Nothing here is random.

/** The three squads against three mobs of one kind. */
export interface Match {
  readonly army: Army;
  readonly content: BattleContent;
  readonly mob: Mob;
  /** The units of each squad. Left out: a plain squad of each role. */
  readonly units?: readonly string[];
  readonly squadAbilities?: readonly string[];
}

const CORNER = `
  . . . . . . .
  . B 1 . m . .
  . 3 . . + m .
  . 2 + . . . O
  . . . m+ . # .`;

const OPEN_FIELD = `
  . . . . . . . .
  . . . 1 . + m .
  . 2 B . . m+ . .
  . . 3 . . . . O
  . . # . O m . .`;

/** The same match on other ground and at other sizes, so that no one rounding of a blow decides it. */
const BOUTS = [
  { field: CORNER, level: 1, modifier: 1.3, dodges: false },
  { field: OPEN_FIELD, level: 2, modifier: 1.8, dodges: true },
  { field: CORNER, level: 3, modifier: 2.2, dodges: true },
  { field: OPEN_FIELD, level: 4, modifier: 2.5, dodges: false },
] as const;

const MOST_ROUNDS = 8;
const WAVES = wavesFileSchema.parse([{ wave_id: "sparring", wave_number: 1 }]);

/** Added to both sides' losses, so that a side that is hardly scratched does not make the ratio wild. */
const LEAST_LOSS = 0.1;

/** Attacks the weakest mob in reach, or else walks towards the mobs. */
function takeTurn(state: BattleState, squad: Fighter, dodges: boolean): void {
  const aimed = dodges ? state.mobs.map((mob) => aimedTile(state, mob)) : [];
  const victimFrom = (tile: Tile) =>
    bestBy(state.mobs, (mob) =>
      canHit(state, squad, tile, mob.tile) ? 1 / mob.health : -distance(tile, mob.tile),
    );
  const step = bestBy(reach(state, squad), ({ tile }) => {
    const victim = victimFrom(tile);
    if (!victim) return 0;
    if (!canHit(state, squad, tile, victim.tile))
      return -Math.abs(distance(tile, victim.tile) - squad.profile.figures.min_range.usual);
    return 1 / victim.health + (aimed.includes(tile) ? 0 : 1);
  });
  if (step && step.count > 0) march(state, squad, step);
  const victim = victimFrom(squad.tile);
  if (victim && isStanding(squad) && canHit(state, squad, squad.tile, victim.tile))
    strike(state, squad, victim);
}

function setupOf(
  { army, content, mob, units, squadAbilities }: Match,
  level: number,
  modifier: number,
): BattleSetup {
  return {
    army,
    content: { ...content, mobs: [mob, ...content.mobs] },
    faction: content.settings.defaultFaction,
    waves: WAVES.map((wave) => ({ wave, candidates: [], maxMobs: 0, modifier, alongside: false })),
    sites: [],
    squads: ROLES.map((role, index) => {
      const plain = plainSquad(army, index + 1, role, level);
      return { ...plain, units: [...(units ?? plain.units)], health: Number.MAX_SAFE_INTEGER };
    }),
    mana: 0,
    spells: [],
    squadAbilities,
    defence: false,
    siege: true,
  };
}

/** The share of their health that the player's side loses for each share that the mobs lose. */
export function tollOf(match: Match): number {
  const healthOf = (fighters: readonly Fighter[]) => sumBy(fighters, ({ health }) => health);
  let [lost, taken] = [0, 0];
  for (const { field, level, modifier, dodges } of BOUTS) {
    const state = parseBattle(field, setupOf(match, level, modifier), { m: match.mob.mob_id });
    const friends = [state.banner, ...state.squads];
    const [ours, theirs] = [healthOf(friends), healthOf(state.mobs)];
    for (const mob of state.mobs) moveAndAim(state, mob);
    while (!state.outcome && state.round <= MOST_ROUNDS) {
      for (const squad of state.squads) if (isStanding(squad)) takeTurn(state, squad, dodges);
      if (settle(state)) endRound(state);
    }
    lost += LEAST_LOSS + Math.max(0, 1 - healthOf(friends) / ours);
    taken += LEAST_LOSS + Math.max(0, 1 - healthOf(state.mobs) / theirs);
  }
  return lost / taken;
}
