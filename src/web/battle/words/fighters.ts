import type { Role } from "../../../army/units.ts";
import { destinationOf } from "../../../battle/changes.ts";
import { defenseOf } from "../../../battle/combat/damage.ts";
import { nextLevelAt } from "../../../battle/combat/experience.ts";
import { type BattleContent, mobOf } from "../../../battle/content.ts";
import { fitsPit } from "../../../battle/effects/shove.ts";
import type { DamageCause } from "../../../battle/events.ts";
import { type Fighter, isNest } from "../../../battle/fighter.ts";
import type { Forecast, Loss, Threat } from "../../../battle/forecast.ts";
import type { Profile } from "../../../battle/profile.ts";
import { type BattleState, fightersOf } from "../../../battle/state.ts";
import { figureOf } from "../../../battle/traits/figures.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";
import { counted } from "../../../core/words.ts";
import { tileName } from "./tile-name.ts";

export const ROLE_NAMES: Record<Role, string> = { melee: "Melee", ranged: "Ranged", magic: "Magic" };

export const CAUSES: Record<DamageCause, string> = {
  attack: "",
  spell: "",
  splash: " from the splash",
  collision: " from the collision",
  parting_blow: " for leaving",
  burst: " from the burst",
  arrival: " from the arrival",
  reaction: "",
  creep: " from creep",
  poison: " from poison",
  blast: " from the blast",
};

export interface Note {
  readonly name: string;
  readonly text: string;
}

function describeRange(least: number, most: number): string {
  return least > 1 && least < most ? `${least}–${most}` : `${most}`;
}

/** Its usual figures and its traits, outside any battle. */
export function describeProfile({ maxHealth, figures, traits }: Profile): string[] {
  const { damage, defense, min_range, max_range, movement } = figures;
  const range = describeRange(min_range.usual, max_range.usual);
  return [
    `${maxHealth} health, ${damage.usual} damage, ${defense.usual} defense, range ${range}, moves ${movement.usual}`,
    ...traits.map(({ name, description }) => `${name}: ${description}`),
  ];
}

export function statsOf(state: BattleState, fighter: Fighter): Note[] {
  if (fighter === state.banner || isNest(fighter)) return [];
  return [
    { name: "Damage", text: `${figureOf(state, fighter, "damage")}` },
    { name: "Defense", text: `${defenseOf(state, fighter)}` },
    { name: "Move", text: `${figureOf(state, fighter, "movement")}` },
    {
      name: "Range",
      text: describeRange(figureOf(state, fighter, "min_range"), figureOf(state, fighter, "max_range")),
    },
  ];
}

export function secondPhaseNote(content: BattleContent, kind: string, begun = false): Note | undefined {
  const phase = mobOf(content, kind).second_phase;
  return phase && { name: begun ? phase.name : `At half health, ${phase.name}`, text: phase.description };
}

export function describeSpread(tiles: number): string {
  return `Spreads ${counted(tiles, "tile")} of creep a round. Its fall washes its own away, and holds all the rest back for the round.`;
}

/** Its abilities, and what is affecting it. */
export function traitsOf(state: BattleState, fighter: Fighter): Note[] {
  const { side, rank, traits } = fighter.profile;
  const notes = traits.map(({ name, description }) => ({ name, text: description }));
  const note = (holds: boolean, name: string, text: string) => holds && notes.push({ name, text });
  const next = side === "squad" ? nextLevelAt(state, fighter) : undefined;
  const fits = (shover: Fighter) => fitsPit(state, fighter, shover);
  const spread = side === "mob" ? figureOf(state, fighter, "spread") : 0;
  const phase = fighter.profile.hasSecondPhase && secondPhaseNote(state.setup.content, fighter.profile.kind);
  const ordinary = side === "mob" && !isNest(fighter) && fighter.duty !== "leader";
  if (phase) notes.push(phase);
  note(spread > 0, isNest(fighter) ? "Nest" : "Sower", describeSpread(spread));
  note(fighter.duty === "leader", "Leader", "Kill it to win. No stun or pit stops it.");
  note(ordinary && ![state.banner, ...state.squads].some(fits), "Huge", "Too big for a pit.");
  note(fighter.risen, "Risen", "It will not rise again.");
  note(next !== undefined, "Experience", `${fighter.experience} of ${next} for level ${rank + 1}.`);
  note(side === "banner", "Guard it", "The battle is lost if it falls.");
  for (const status of fighter.statuses) {
    const { label, describe } = STATUSES[status.name];
    const more = status.extraRounds ? ` It lasts ${counted(status.extraRounds, "round")} more.` : "";
    note(true, label, describe(status) + more);
  }
  return notes;
}

function rangedVerb({ role, reactions }: Profile): string {
  if (reactions.get("before_attack")?.some(({ effect }) => effect.effect === "charge")) return "Charges";
  return role === "magic" ? "Blasts" : "Shoots";
}

export function describeThreat({ deed, victim, mob }: Threat): string {
  if (deed === "advance") return "Advancing";
  if (deed === "lostTarget") return "Has no target";
  if (deed === "stopped") return "Will not get to act";
  if (!victim) return "Strikes thin air";
  return `${{ strike: "Hits", shoot: rangedVerb(mob.profile), heal: "Heals" }[deed]} ${victim.profile.name}`;
}

const LINGERING = ["creep", "poison", "blast", "arrival"] as const;

/** The part of a loss that no arrow on the board accounts for. */
export function describeSources(loss: Loss | undefined): string {
  const causes = LINGERING.filter((cause) => loss?.causes[cause]);
  const [first] = causes;
  if (!loss || !first) return "";
  if (loss.causes[first] === loss.amount) return CAUSES[first];
  return ` (${causes.map((cause) => `${loss.causes[cause]}${CAUSES[cause]}`).join(", ")})`;
}

/** What the end of the round does to a fighter besides harm, each to follow "will". */
export function describeUpsets({ changes }: Forecast, { id, profile }: Fighter): string[] {
  const gain = changes.gains.get(id);
  const to = profile.side === "banner" ? undefined : destinationOf(changes.shifts, id);
  const statuses = changes.statuses.filter((event) => event.id === id).map(({ status }) => `be ${status}`);
  return [
    ...(gain ? [`regain ${gain}`] : []),
    ...(to ? [`end up at ${tileName(to)}`] : []),
    ...new Set(statuses),
  ];
}

/** All that the end of the round does to a fighter, each to follow "will". */
export function describeFate(forecast: Forecast, fighter: Fighter): string[] {
  const loss = forecast.losses.get(fighter.id);
  return [
    ...(loss ? [`take ${loss.amount}${describeSources(loss)}`] : []),
    ...describeUpsets(forecast, fighter),
  ];
}

/** The name of the relic, perk, passive or ability that acted. */
export function traitName(
  state: BattleState,
  { id, trait }: { id: number; trait: string },
): string | undefined {
  const { boons = [], content } = state.setup;
  const own = fightersOf(state).find((fighter) => fighter.id === id)?.profile.traits ?? [];
  return [...own, ...(id > state.squads.length ? content.abilities : boons)].find((one) => one.id === trait)
    ?.name;
}
