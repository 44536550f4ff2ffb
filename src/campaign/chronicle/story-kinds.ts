import { pointSchema } from "../../core/grid.ts";
import { figure, named, node, subject, text } from "./facts.ts";
import { kind } from "./kind.ts";

const ofQuest = { name: text, tile: pointSchema };

/** Quests, ruins and scenes in the chronicle. */
export const STORY_KINDS = {
  quest_opened: kind(
    { ...ofQuest, lastTurn: figure },
    ({ name, lastTurn }) => `New quest: ${name}, by turn ${lastTurn}.`,
  ),
  quest_done: kind({ ...ofQuest, reward: text }, ({ name, reward }) => `Quest done: ${name}. ${reward}.`),
  quest_ended: kind(
    { ...ofQuest, reason: text },
    ({ name, reason }) => `The quest “${name}” ends: ${reason}.`,
  ),
  place_joined: kind({ node }, ({ node }) => `${node.name} joins your realm.`),
  ruin_found: kind({ tile: pointSchema }, () => "Your scouts find a ruin."),
  ruin_empty: kind({ commander: subject }, ({ commander }) => `${commander.name} finds the ruin empty.`),
  scene_opened: kind(
    { commander: subject, name: text },
    ({ commander, name }) => `${commander.name} comes upon: ${name}.`,
  ),
  scene_answered: kind(
    { commander: subject, name: text, choice: text, result: text },
    ({ name, choice, result }) => `${name}: ${result || choice}`,
  ),
  threat_weakened: kind(
    { node, faction: named },
    ({ node }) => `${node.name} sinks to intensity ${node.intensity}.`,
  ),
};
