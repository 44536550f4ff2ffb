import type { Tile } from "../../../battle/board.ts";
import { mobOf } from "../../../battle/content.ts";
import { creepAmount } from "../../../battle/creep/harm.ts";
import { isMob, isNest, isStanding } from "../../../battle/fighter.ts";
import type { Forecast } from "../../../battle/forecast.ts";
import { isCreep, isDug } from "../../../battle/ground.ts";
import { isExitOpen } from "../../../battle/objectives/escape.ts";
import { objectiveOf } from "../../../battle/objectives/rule.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import { figureOf } from "../../../battle/traits/figures.ts";
import { arrivalDamage } from "../../../battle/waves/spawning.ts";
import { describeFate, describeThreat, type Note, traitsOf } from "./fighters.ts";
import { captiveOutlook } from "./objectives.ts";
import { tileName } from "./tile-name.ts";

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

/** What creep takes from a squad that ends the round on it. */
export function creepHarm(state: BattleState): number {
  return creepAmount(state, state.squads.find(isStanding) ?? state.banner);
}

function creepNote(state: BattleState, forecast: Forecast, tile: Tile): Note | undefined {
  const fighter = fighterAt(state, tile);
  const name = isCreep(state, tile) ? "Creep" : "Creep is coming";
  if (!isCreep(state, tile) && !forecast.changes.spread.includes(tile.point)) return undefined;
  if (fighter && isNest(fighter)) return { name, text: "It harms squads and heals mobs, but no nest." };
  const amount = fighter ? creepAmount(state, fighter) : creepHarm(state);
  const deed = fighter && isMob(fighter) ? `heals it by up to ${amount}` : `takes ${amount}`;
  const effect = fighter ? `it ${deed}` : `it ${deed} from a squad here, or heals a mob`;
  const hatched = state.hatched.some((hatch) => hatch.tile === tile.index);
  const remedy = hatched ? " Destroy any nest to hold it back." : "";
  return { name, text: `As the round ends ${effect}.${remedy}` };
}

function markNote(state: BattleState, tile: Tile): Note | undefined {
  const mark = state.marks.find((candidate) => candidate.tile === tile);
  if (!mark) return undefined;
  const name = mobOf(state.setup.content, mark.kind).display_name;
  if (mark.rising)
    return { name: `${name} rises`, text: "Next round, unless someone stands on its remains." };
  const text = `Next round. Whoever stands here takes ${arrivalDamage(state, mark)}.`;
  return { name: `${name} arrives`, text };
}

function exitNote(state: BattleState): Note {
  const { id, exitRound } = objectiveOf(state.setup);
  if (id === "escort") return { name: "Way out", text: "The battle is won when the wagon gets here." };
  return isExitOpen(state)
    ? { name: "Way out", text: "End a round with every squad on it." }
    : { name: "Way out, shut", text: `It opens in round ${exitRound}.` };
}

/** All that lies on a tile, and what it does. */
export function tileNotes(state: BattleState, forecast: Forecast, tile: Tile): Note[] {
  const { index, point } = tile;
  const blast =
    state.blasts.find((set) => set.tile === index) ?? forecast.changes.blasts.find(({ at }) => at === point);
  const notes = [
    state.captives.includes(index) && {
      name: "Captive",
      text: `This round they ${captiveOutlook(state, forecast, tile).text}.`,
    },
    state.exits.includes(index) && exitNote(state),
    state.chests.includes(index) && { name: "Chest", text: "A squad opens it by stopping here." },
    blast && { name: "Blast", text: `As the round ends, whoever stands here takes ${blast.amount}.` },
    creepNote(state, forecast, tile),
    markNote(state, tile),
    isDug(state, tile) && {
      name: "Dug pit",
      text: "Anyone can step over it. It swallows one mob that is shoved in, and is then full.",
    },
    ...groundNotes(state).filter(({ ground }) => ground === tile.ground),
  ];
  return notes.flatMap((note) => note || []);
}

/** All that there is to know about a tile, for those who cannot see it. */
export function describeTile(state: BattleState, forecast: Forecast, tile: Tile): string {
  const parts = [tileName(tile.point)];
  const fighter = fighterAt(state, tile);
  if (fighter) {
    parts.push(fighter.profile.name, `${fighter.health} of ${fighter.profile.maxHealth} health`);
    const threat = forecast.threats.find(({ mob }) => mob === fighter);
    if (threat) parts.push(describeThreat(threat) + (threat.victim ? ` for ${threat.amount}` : ""));
    parts.push(...describeFate(forecast, fighter).map((fate) => `will ${fate}`));
    if (isMob(fighter)) parts.push(...traitsOf(state, fighter).map(({ name }) => name));
  } else if (forecast.threats.some(({ at }) => at === tile.point)) parts.push("will be struck");
  return [...parts, ...tileNotes(state, forecast, tile).map(({ name }) => name)].join(", ");
}
