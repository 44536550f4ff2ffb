import { filledIn } from "../core/words.ts";
import { enemiesOf, isAlly } from "../overworld/diplomacy/relations.ts";
import { get } from "../overworld/store.ts";
import { HOME_FELL } from "../overworld/systems/victory.ts";
import type { CampaignMap } from "./briefing.ts";
import { type Chronicle, eventsOfType } from "./chronicle/events.ts";
import type { Voice } from "./story-file.ts";

function told({ world }: CampaignMap, lines: readonly (string | undefined)[]): string[] {
  const home = get(world.nodes, world.home).name;
  return lines.flatMap((line) => (line ? filledIn(line, { home }) : []));
}

function voiceOf({ setup }: CampaignMap, faction: string | undefined): Voice | undefined {
  return setup.content.story.voices.find((voice) => voice.faction === faction);
}

export function premiseOf(state: CampaignMap): string[] {
  return told(state, state.setup.content.story.premise);
}

/** What a faction's boss says on an occasion, if the pack gives it words. */
export function bossLine(
  state: CampaignMap,
  faction: string,
  occasion: "challenge" | "mutation" | "march" | "fall",
): { boss: string; line: string } | undefined {
  const voice = voiceOf(state, faction);
  const [line] = told(state, [voice?.[occasion]]);
  return voice && line ? { boss: voice.boss, line } : undefined;
}

function alliesLine({ world }: CampaignMap): string[] {
  const allies = world.factions.filter(({ id }) => isAlly(world, id)).map(({ name }) => name);
  const home = get(world.nodes, world.home).name;
  return allies.length > 0 ? [`The ${allies.join(" and the ")} kept faith with ${home} to the end.`] : [];
}

/** Nothing while the campaign goes on. */
export function epilogueOf(state: CampaignMap, chronicle: Chronicle): string[] {
  const { outcome } = state.world;
  const { story } = state.setup.content;
  if (!outcome) return [];
  const last = eventsOfType(chronicle, "faction_defeated").at(-1);
  const cleansed = enemiesOf(state.world).length === 0;
  const lines = outcome.won
    ? [cleansed ? story.victory : undefined, voiceOf(state, last?.faction.name)?.epilogue]
    : [outcome.reason === HOME_FELL ? story.homeFell : story.overrun];
  return [...told(state, lines), ...alliesLine(state)];
}
