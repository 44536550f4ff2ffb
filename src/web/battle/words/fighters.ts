import type { Role } from "../../../army/units.ts";
import type { Tile } from "../../../battle/board.ts";
import { attackOf, defenseOf } from "../../../battle/combat/damage.ts";
import { nextLevelAt } from "../../../battle/combat/experience.ts";
import { abilitiesOf, mobOf } from "../../../battle/content.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import { counted, percent } from "../../../core/words.ts";
import type { Forecast, Threat } from "../orders/forecast.ts";

export const ROLE_NAMES: Record<Role, string> = { melee: "Melee", ranged: "Ranged", magic: "Magic" };

export interface Note {
  readonly name: string;
  readonly text: string;
}

function rangeOf({ profile: { minRange, maxRange } }: Fighter): string {
  return minRange > 1 && minRange < maxRange ? `${minRange}–${maxRange}` : `${maxRange}`;
}

export function statsOf(state: BattleState, fighter: Fighter): Note[] {
  if (fighter === state.banner) return [];
  return [
    { name: "Damage", text: `${attackOf(state, fighter)}` },
    { name: "Defense", text: `${defenseOf(state, fighter, fighter.tile)}` },
    { name: "Move", text: `${fighter.profile.movement}` },
    { name: "Range", text: rangeOf(fighter) },
  ];
}

/** Its abilities, and what is affecting it. */
export function traitsOf(state: BattleState, fighter: Fighter): Note[] {
  const { content } = state.setup;
  const { side, kind, rank, shove, piercing, splash } = fighter.profile;
  const traits: Note[] = [];
  const note = (holds: boolean, name: string, text: string) => holds && traits.push({ name, text });
  if (side === "mob") {
    for (const { name, description } of abilitiesOf(content, mobOf(content, kind)))
      note(true, name, description);
    note(rank > content.settings.pitTier, "Huge", "Too big for a pit.");
    note(fighter.risen, "Risen", "It will not rise again.");
  }
  if (side === "squad") {
    note(shove > 0, "Shove", `Pushes its target ${counted(shove, "tile")}.`);
    note(piercing, "Piercing", "Ignores defense and cover.");
    note(splash, "Splash", "Mobs beside its target take half.");
    const next = nextLevelAt(state, fighter);
    note(next !== undefined, "Experience", `${fighter.experience} of ${next} for level ${rank + 1}.`);
  }
  note(side === "banner", "Guard it", "The battle is lost if it falls.");
  note(fighter.weakened > 0, "Weakened", `Deals ${percent(fighter.weakened)} less this round.`);
  note(fighter.warded, "Warded", "Takes nothing this round.");
  return traits;
}

export function describeThreat({ deed, victim, mob }: Threat): string {
  if (deed === "advance") return "Advancing";
  if (deed === "lostTarget") return "Has no target";
  if (deed === "stopped") return "Will not get to act";
  if (!victim) return "Strikes thin air";
  const ranged = mob.profile.role === "magic" ? "Blasts" : "Shoots";
  return `${{ strike: "Hits", shoot: ranged, heal: "Heals" }[deed]} ${victim.profile.name}`;
}

export function groundNotes({ setup }: BattleState) {
  const { coverDefense, collisionDamage, pitTier } = setup.content.settings;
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
  const text = `Next round. Whoever stands here takes ${content.settings.arrivalDamage}.`;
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
