import type { Role } from "../../../army/units.ts";
import type { Tile } from "../../../battle/board.ts";
import { defenseOf } from "../../../battle/combat/damage.ts";
import { nextLevelAt } from "../../../battle/combat/experience.ts";
import { mobOf } from "../../../battle/content.ts";
import { fitsPit } from "../../../battle/effects/shove.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import type { Forecast, Threat } from "../../../battle/forecast.ts";
import type { Profile } from "../../../battle/profile.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import { figureOf } from "../../../battle/traits/figures.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";
import { arrivalDamage } from "../../../battle/waves/spawning.ts";

export const ROLE_NAMES: Record<Role, string> = { melee: "Melee", ranged: "Ranged", magic: "Magic" };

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
  if (fighter === state.banner) return [];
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

/** Its abilities, and what is affecting it. */
export function traitsOf(state: BattleState, fighter: Fighter): Note[] {
  const { side, rank, traits } = fighter.profile;
  const notes = traits.map(({ name, description }) => ({ name, text: description }));
  const note = (holds: boolean, name: string, text: string) => holds && notes.push({ name, text });
  const next = side === "squad" ? nextLevelAt(state, fighter) : undefined;
  const fits = (shover: Fighter) => fitsPit(state, fighter, shover);
  note(side === "mob" && ![state.banner, ...state.squads].some(fits), "Huge", "Too big for a pit.");
  note(fighter.risen, "Risen", "It will not rise again.");
  note(next !== undefined, "Experience", `${fighter.experience} of ${next} for level ${rank + 1}.`);
  note(side === "banner", "Guard it", "The battle is lost if it falls.");
  for (const status of fighter.statuses)
    note(true, STATUSES[status.name].label, STATUSES[status.name].describe(status));
  return notes;
}

export function describeThreat({ deed, victim, mob }: Threat): string {
  if (deed === "advance") return "Advancing";
  if (deed === "lostTarget") return "Has no target";
  if (deed === "stopped") return "Will not get to act";
  if (!victim) return "Strikes thin air";
  const ranged = mob.profile.role === "magic" ? "Blasts" : "Shoots";
  return `${{ strike: "Hits", shoot: ranged, heal: "Heals" }[deed]} ${victim.profile.name}`;
}

/** By the banner's figures, which are those of the player's whole side. */
export function groundNotes(state: BattleState) {
  const coverDefense = figureOf(state, state.banner, "cover");
  const collisionDamage = figureOf(state, state.banner, "collision_damage");
  const pitTier = figureOf(state, state.banner, "pit_tier");
  const wall = `Blocks moves and sight. A mob shoved against it takes ${collisionDamage}.`;
  const cover = `Whoever stands here takes ${coverDefense} less from each blow that is not piercing.`;
  const pit = `Kills a mob of tier ${pitTier} or less that is shoved in. Its loot is lost.`;
  return [
    { ground: "wall", name: "Wall", brief: "Blocks sight", text: wall },
    { ground: "cover", name: "Cover", brief: `${coverDefense} less damage`, text: cover },
    { ground: "pit", name: "Pit", brief: "Shove mobs in", text: pit },
  ] as const;
}

export function markNote(state: BattleState, tile: Tile): Note | undefined {
  const { content } = state.setup;
  const mark = state.marks.find((candidate) => candidate.tile === tile);
  if (!mark) return undefined;
  const name = mobOf(content, mark.kind).display_name;
  if (mark.rising)
    return { name: `${name} rises`, text: "Next round, unless someone stands on its remains." };
  const text = `Next round. Whoever stands here takes ${arrivalDamage(state, mark)}.`;
  return { name: `${name} arrives`, text };
}

/** "C4": the column's letter and the row's number. */
export function tileName([x, y]: Tile["point"]): string {
  return `${String.fromCharCode("A".charCodeAt(0) + x)}${y + 1}`;
}

/** All that there is to know about a tile, for those who cannot see it. */
export function describeTile(state: BattleState, forecast: Forecast, tile: Tile): string {
  const parts = [tileName(tile.point)];
  const [fighter, mark] = [fighterAt(state, tile), markNote(state, tile)];
  if (fighter) {
    parts.push(fighter.profile.name, `${fighter.health} of ${fighter.profile.maxHealth} health`);
    const threat = forecast.threats.find(({ mob }) => mob === fighter);
    if (threat) parts.push(describeThreat(threat) + (threat.victim ? ` for ${threat.amount}` : ""));
    const loss = forecast.losses.get(fighter.id);
    if (loss) parts.push(`will take ${loss.amount}`);
    if (isMob(fighter)) parts.push(...traitsOf(state, fighter).map(({ name }) => name));
  } else if (forecast.threats.some(({ at }) => at === tile.point)) parts.push("will be struck");
  if (tile.ground !== "floor") parts.push(tile.ground);
  if (mark) parts.push(`${mark.name} next round`);
  return parts.join(", ");
}
