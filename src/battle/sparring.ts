import type { Boon } from "../army/boon.ts";
import type { Spell } from "../army/spells.ts";
import { type Army, plainSquad } from "../army/squad.ts";
import { ROLES } from "../army/units.ts";
import { manhattan } from "../core/grid.ts";
import { sumBy } from "../core/numbers.ts";
import { bestBy } from "../core/order.ts";
import { distance, type Tile } from "./board.ts";
import { aimedTile } from "./combat/intents.ts";
import { moveAndAim } from "./combat/mob-turn.ts";
import { march, strike } from "./combat/orders.ts";
import { type Cast, castsOf, checkCast } from "./combat/spells.ts";
import type { BattleContent } from "./content.ts";
import { type Fighter, isStanding } from "./fighter.ts";
import type { Mob } from "./files/mobs.ts";
import { wavesFileSchema } from "./files/waves.ts";
import { layCreep, WILD } from "./ground.ts";
import { reach } from "./movement.ts";
import { battleOn, parseDrawing } from "./notation.ts";
import { closeRound, endRound, settle } from "./round.ts";
import type { BattleSetup } from "./setup.ts";
import { canHit } from "./sight.ts";
import { type BattleState, cloneBattle, fightersOf } from "./state.ts";

// What abilities are worth is found by playing a few small bouts with them and without. Nothing here is random.

/** The three squads against three mobs of one kind. */
export interface Match {
  readonly army: Army;
  readonly content: BattleContent;
  readonly mob: Mob;
  /** The units of each squad. Left out: a plain squad of each role. */
  readonly units?: readonly string[];
  readonly squadAbilities?: readonly string[];
  /** Ids of the perks that each squad has. */
  readonly perks?: readonly string[];
  readonly boons?: readonly Boon[];
  /** The one spell that the side knows, and has full mana for. */
  readonly spell?: Spell;
  /** Whether creep lies under the mobs and beside them. */
  readonly creep?: boolean;
  /** Multiplies the mobs' health and damage. */
  readonly hardness?: number;
}

const CORNER = parseDrawing(
  `
  . . . . . . .
  . B 1 . m . .
  . 3 . . + m .
  . 2 + . . . O
  . . . m+ . # .`,
  ["m"],
);

const OPEN_FIELD = parseDrawing(
  `
  . . . . . . . .
  . . . 1 . + m .
  . 2 B . . m+ . .
  . . 3 . . . . O
  . . # . O m . .`,
  ["m"],
);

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

const healthOf = (fighters: readonly Fighter[]) => sumBy(fighters, ({ health }) => health);

/** How far ahead the player's side is once the round has ended, in health. A mob that is left counts for its next blow. */
function leadAfter(state: BattleState, cast?: Cast): number {
  const trial = cloneBattle(state);
  const casting = cast && checkCast(trial, cast);
  if (typeof casting === "function") casting();
  if (settle(trial)) closeRound(trial);
  const menace = sumBy(
    trial.mobs.filter(isStanding),
    ({ health, profile }) => health + profile.figures.damage.usual,
  );
  return healthOf([trial.banner, ...trial.squads]) - menace;
}

function castIfItPays(state: BattleState): void {
  const [spell] = state.roster.spells;
  if (!spell) return;
  const near = ({ at }: Cast) => fightersOf(state).some(({ tile }) => manhattan(tile.point, at) <= 1);
  const best = bestBy([undefined, ...castsOf(state, spell).filter(near)], (cast) => leadAfter(state, cast));
  const casting = best && checkCast(state, best);
  if (typeof casting === "function") casting();
}

function setupOf(
  { army, content, mob, units, squadAbilities, perks = [], boons, spell }: Match,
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
      const { id, name, experience, units: plain } = plainSquad(army, index + 1, role, level);
      return {
        id,
        name,
        units: [...(units ?? plain)],
        experience,
        health: Number.MAX_SAFE_INTEGER,
        perks: [...perks],
      };
    }),
    mana: spell ? army.maxMana : 0,
    spells: spell ? [spell] : [],
    boons,
    squadAbilities,
    defence: false,
    siege: true,
  };
}

/** The share of their health that the player's side loses for each share that the mobs lose. */
export function tollOf(match: Match): number {
  let [lost, taken] = [0, 0];
  for (const { field, level, modifier, dodges } of BOUTS) {
    const state = battleOn(field, setupOf(match, level, modifier * (match.hardness ?? 1)), {
      m: match.mob.mob_id,
    });
    const mana = state.mana;
    const fouled = match.creep ? state.mobs.flatMap(({ tile }) => [tile, ...tile.exits]) : [];
    layCreep(
      state,
      [...new Set(fouled)].filter(({ open }) => open).map(({ index }) => ({ tile: index, by: WILD })),
    );
    const friends = [state.banner, ...state.squads];
    const [ours, theirs] = [healthOf(friends), healthOf(state.mobs)];
    for (const mob of state.mobs) moveAndAim(state, mob);
    while (!state.outcome && state.round <= MOST_ROUNDS) {
      for (const squad of state.squads) if (isStanding(squad)) takeTurn(state, squad, dodges);
      castIfItPays(state);
      if (settle(state)) endRound(state);
    }
    lost += LEAST_LOSS + Math.max(0, 1 - healthOf(friends) / ours);
    // Mana that is won back counts as the blows that it would pay for.
    taken +=
      LEAST_LOSS + Math.max(0, 1 - healthOf(state.mobs) / theirs) + Math.max(0, state.mana - mana) / theirs;
  }
  return lost / taken;
}
