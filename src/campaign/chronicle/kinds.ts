import * as z from "zod";
import { formatResources } from "../../army/resources.ts";
import { pointSchema } from "../../core/grid.ts";
import { outcomeSchema } from "../../core/rules.ts";
import { counted, percent } from "../../core/words.ts";
import type { Intent } from "../../overworld/components.ts";
import type { SpawnCause } from "../../overworld/events.ts";
import type { CampaignEvent } from "../events.ts";
import { DIPLOMACY_KINDS } from "./diplomacy-kinds.ts";
import {
  briefing,
  census,
  figure,
  flag,
  intent,
  named,
  node,
  resources,
  reward,
  site,
  subject,
  text,
} from "./facts.ts";
import { kind } from "./kind.ts";
import { STORY_KINDS } from "./story-kinds.ts";

/** The blow-by-blow of encounters, and daily healing, leave no trace. */
type Untold =
  | "battle"
  | "purge"
  | "encounter_closed"
  | "commander_recovered"
  | "boon_acted"
  | "reward_offered"
  | "land_scouted";

const INTENT_PHRASES: Record<Intent, string> = {
  expand: "look to widen their lands",
  fortify: "dig in",
  raid: "gather for a raid",
  retreat: "fall back",
  idle: "lie low",
};

const SPAWN_PHRASES: Record<SpawnCause, string> = {
  expansion: "appears on new ground",
  fortification: "appears behind the lines",
  raid: "is raised by raiders on the border",
  child: "is spawned by another nearby",
  spread: "spreads to the next tile",
};

const tiles = z.array(pointSchema).readonly();
const ofNode = { node, faction: named };
const ofSquad = { commander: subject, squad: named };
const ofGarrison = { commander: named, squad: named, node };
const ofRaid = { node: site, faction: named, intensity: figure };
const ofEncounter = { briefing, commander: named.optional() };

/**
 * Every kind of event in the chronicle: the fields of the event that are stored, and how they are worded.
 * Saves hold these fields, so a change to those of a released kind needs a migration.
 */
export const KINDS = {
  commander_moved: kind(
    { commander: subject, tile: pointSchema, steps: figure },
    ({ commander, steps }) => `${commander.name} marches ${counted(steps, "tile")}.`,
  ),
  commander_recruited: kind(
    { commander: named, node, price: figure },
    ({ commander, node }) => `${commander.name} joins you at ${node.name}.`,
  ),
  spell_learned: kind(
    { commander: subject, spell: text, price: figure, forgotten: text.optional() },
    ({ commander, spell, forgotten }) =>
      `${commander.name} learns ${spell}${forgotten ? ` in place of ${forgotten}` : ""}.`,
  ),
  reward_taken: kind({ from: text, reward: reward.optional(), name: text.optional() }, ({ from, name }) =>
    name === undefined ? `You leave the spoils of ${from}.` : `You take ${name} from the spoils of ${from}.`,
  ),
  relic_gained: kind({ relic: text, name: text }, ({ name }) => `Your army now bears ${name}.`),
  perk_picked: kind(
    { holder: subject, squad: named, perk: text, name: text },
    ({ squad, name }) => `The ${squad.name} master ${name}.`,
  ),
  squad_mustered: kind(
    { holder: subject, squad: named, price: figure },
    ({ holder, squad }) => `${holder.name} musters the ${squad.name}.`,
  ),
  squad_changed: kind(ofSquad, ({ commander, squad }) => `${commander.name} reorders the ${squad.name}.`),
  squad_renamed: kind(
    { ...ofSquad, from: text },
    ({ commander, squad, from }) => `${commander.name} renames the ${from} the ${squad.name}.`,
  ),
  unit_hired: kind(
    { ...ofSquad, unit: text, price: figure },
    ({ unit, squad }) => `${unit} joins the ${squad.name}.`,
  ),
  garrison_assigned: kind(
    ofGarrison,
    ({ commander, squad, node }) => `${commander.name} sends the ${squad.name} to guard ${node.name}.`,
  ),
  garrison_removed: kind(
    ofGarrison,
    ({ commander, squad, node }) => `${commander.name} takes the ${squad.name} from ${node.name}.`,
  ),
  place_built: kind({ node }, ({ node }) => `${node.name} is built.`),
  place_claimed: kind({ node, price: figure }, ({ node }) => `${node.name} joins your realm.`),
  place_captured: kind(
    { ...ofNode, defended: flag },
    ({ node, faction, defended }) =>
      `${node.name} falls to the ${faction.name}${defended ? "" : " without a fight"}.`,
  ),
  place_retaken: kind(ofNode, ({ node, faction }) => `${node.name} is retaken from the ${faction.name}.`),
  place_freed: kind(
    ofNode,
    ({ node, faction }) => `${node.name} is free of the ${faction.name}, and neutral.`,
  ),
  threat_spawned: kind(
    { ...ofNode, cause: z.enum(["expansion", "fortification", "raid", "child", "spread"]) },
    ({ node, cause }) => `${node.name} (intensity ${node.intensity}) ${SPAWN_PHRASES[cause]}.`,
  ),
  threat_sighted: kind(ofNode, ({ node }) => `Your scouts find ${node.name} (intensity ${node.intensity}).`),
  threat_missed: kind(ofNode, ({ node }) => `Your scouts find no trace of ${node.name}.`),
  threat_evolved: kind(ofNode, ({ node }) => `${node.name} grows to intensity ${node.intensity}.`),
  threat_destroyed: kind(ofNode, ({ node }) => `${node.name} is destroyed.`),
  influence_changed: kind(
    { node, from: figure, to: figure },
    ({ node, to }) => `${node.name} now grows at ${percent(to)} of its usual pace.`,
  ),
  intent_changed: kind(
    { faction: subject, from: intent, to: intent },
    ({ faction, to }) => `The ${faction.name} ${INTENT_PHRASES[to]}.`,
  ),
  faction_expanded: kind(
    { faction: subject, tile: pointSchema },
    ({ faction }) => `The ${faction.name} take a tile.`,
  ),
  faction_retreated: kind(
    { faction: subject, tile: pointSchema },
    ({ faction }) => `The ${faction.name} give up a tile.`,
  ),
  faction_fortified: kind(
    { faction: subject, strength: figure },
    ({ faction, strength }) => `The ${faction.name} grow to strength ${strength}.`,
  ),
  faction_garrisoned: kind(ofNode, ({ faction, node }) => `The ${faction.name} garrison ${node.name}.`),
  faction_defeated: kind({ faction: subject }, ({ faction }) => `The ${faction.name} are no more.`),
  raid_announced: kind(
    { ...ofRaid, turns: figure, boss: flag.optional() },
    ({ faction, node, turns, intensity, boss }) =>
      `The ${faction.name} ${boss ? "and their boss march on" : "will raid"} ${node.name} in ${counted(turns, "turn")}, at intensity ${intensity}.`,
  ),
  raid_arrived: kind(ofRaid, ({ faction, node }) => `The ${faction.name} raid ${node.name}.`),
  raid_repelled: kind(ofNode, ({ node, faction }) => `${node.name} holds against the ${faction.name}.`),
  raid_disbanded: kind(
    ofNode,
    ({ faction, node }) => `The ${faction.name} call off their raid on ${node.name}.`,
  ),
  encounter_started: kind(
    ofEncounter,
    ({ commander, briefing }) =>
      `${commander?.name ?? "The garrison"} faces ${briefing.name} (intensity ${briefing.intensity}).`,
  ),
  encounter_ended: kind(
    {
      ...ofEncounter,
      won: flag,
      retreated: flag,
      reason: text,
      rewards: resources,
      squadsLost: figure,
      washed: figure.optional(),
    },
    ({ briefing: { defence, kind, node }, commander, won, retreated, rewards, squadsLost, washed }) => {
      const who = commander?.name ?? "The garrison";
      const fight = `the ${defence ? "defence of" : kind === "purge" ? "purge of" : "battle at"} ${node.name}`;
      const haste = washed ? `, soon enough to wash ${counted(washed, "more tile")},` : "";
      if (won) return `${who} wins ${fight}${haste} and gains ${formatResources(rewards)}.`;
      if (retreated) return `${who} retreats from ${fight}.`;
      return `${who} loses ${fight}${squadsLost > 0 ? `, and ${counted(squadsLost, "squad")} with it` : ""}.`;
    },
  ),
  blight_spread: kind({ faction: subject, tiles, held: tiles }, ({ faction, tiles, held }) => {
    if (tiles.length === 0) return `Your lines hold back all the blight of the ${faction.name}.`;
    const line = held.length > 0 ? `, and your lines hold ${held.length}` : "";
    return `The blight of the ${faction.name} takes ${counted(tiles.length, "tile")}${line}.`;
  }),
  blight_held_back: kind(
    { faction: subject },
    ({ faction }) => `The blight of the ${faction.name} is hurt, and does not spread.`,
  ),
  blight_washed: kind(
    { faction: subject, tiles, from: pointSchema },
    ({ faction, tiles }) => `The ${faction.name} lose ${counted(tiles.length, "tile")} of blight.`,
  ),
  trail_washed: kind(
    { commander: subject, faction: subject, tiles },
    ({ commander, tiles }) => `${commander.name} washes ${counted(tiles.length, "tile")} of blight.`,
  ),
  place_cut_off: kind(
    { node },
    ({ node }) => `Blight surrounds ${node.name}, which stops paying and serving.`,
  ),
  place_relieved: kind({ node }, ({ node }) => `${node.name} is no longer cut off.`),
  faction_collapsed: kind(
    { faction: subject, threats: z.array(site).readonly() },
    ({ faction }) => `With their boss fallen, the ${faction.name} collapse.`,
  ),
  faction_mutated: kind(
    { faction: subject, mutation: text, name: text },
    ({ faction, name }) => `The ${faction.name} mutate: ${name}.`,
  ),
  war_escalated: kind(
    { level: figure },
    ({ level }) => `The war escalates: new threats and raids now come ${counted(level, "level")} higher.`,
  ),
  ...STORY_KINDS,
  ...DIPLOMACY_KINDS,
  turn_ended: kind(
    { census, income: resources, known: census.optional() },
    ({ census, income }) =>
      `Turn ${census.tick} ends with doom at ${census.doom}. You gain ${formatResources(income)}.`,
  ),
  game_ended: kind(
    { census, outcome: outcomeSchema },
    ({ outcome }) => `${outcome.won ? "Victory" : "Defeat"}: ${outcome.reason}.`,
  ),
} satisfies Record<Exclude<CampaignEvent["type"], Untold>, unknown>;
