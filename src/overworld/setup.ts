import * as z from "zod";
import type { Army } from "../army/squad.ts";
import { idSchema, whole } from "../core/fields.ts";
import type { Size } from "../core/grid.ts";
import { compareText } from "../core/order.ts";
import { required } from "../core/required.ts";
import { counted } from "../core/words.ts";
import type { OverworldContent } from "./content.ts";
import { type BlightFile, type FactionBlight, factionBlightSchema } from "./files/blight.ts";
import type { CommanderEntry } from "./files/commanders.ts";
import type { Difficulty } from "./files/difficulty-config.ts";
import { type DiplomacyFile, diplomacyFileSchema } from "./files/diplomacy.ts";
import type { FogFile } from "./files/fog.ts";
import type { Hardship } from "./files/hardship.ts";
import type { InfluenceConfigFile } from "./files/influence-config.ts";
import type { IslandTrait } from "./files/island-traits.ts";
import type { Mutation } from "./files/mutations.ts";
import type { Archetype, OverworldConfigFile } from "./files/overworld-config.ts";
import type { QuestsFile } from "./files/quests.ts";
import type { Relic } from "./files/relics.ts";
import type { ScenesFile } from "./files/scenes.ts";
import type { SizeRules, WorldRules } from "./files/world-rules.ts";
import { type PlaceType, placeTypesOf, type ThreatType, threatTypesOf } from "./node-types.ts";
import { archetypeOf } from "./systems/scoring.ts";

/** Destroying every threat always wins. The other two add a second way. */
export const victorySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("conquest") }),
  z.object({ kind: z.literal("survive"), turns: whole(1, 10_000) }),
  z.object({ kind: z.literal("defeat"), faction: idSchema }),
]);

export type Victory = z.infer<typeof victorySchema>;

export interface WorldOptions {
  readonly size: keyof WorldRules["sizes"];
  /** In any letter case. Left out, it is the pack's default. */
  readonly difficulty?: string | undefined;
  readonly victory: Victory;
  /** Factions that take part, before any that the seed draws. */
  readonly factions?: readonly string[] | undefined;
  /** The id of the island's trait. Left out, the seed draws one. */
  readonly trait?: string | undefined;
  /** Ids of starting commanders, before any that the seed draws. */
  readonly commanders?: readonly string[] | undefined;
  /** Ids of relics and commanders that never appear. */
  readonly locked?: readonly string[] | undefined;
  readonly hardships?: readonly Hardship[] | undefined;
  /** Each is on unless it is false. */
  readonly fog?: boolean | undefined;
  readonly quests?: boolean | undefined;
  readonly diplomacy?: boolean | undefined;
}

export interface FactionType {
  readonly name: string;
  readonly strategy: string;
  readonly archetype: Archetype;
  readonly blight: FactionBlight;
  /** Never empty. The first is the type of its seat, and gives it its colour. */
  readonly threatTypes: readonly ThreatType[];
}

/** All that is fixed before a world is drawn. Share one between games. */
export interface WorldSetup {
  readonly army: Army;
  readonly config: OverworldConfigFile;
  readonly influence: InfluenceConfigFile;
  readonly rules: WorldRules;
  readonly size: SizeRules & Size & { readonly name: WorldOptions["size"] };
  readonly blight: BlightFile;
  readonly fog: FogFile;
  readonly quests: QuestsFile;
  readonly scenes: ScenesFile;
  readonly diplomacy: DiplomacyFile;
  readonly mutations: readonly Mutation[];
  /** Those that the seed chooses from. */
  readonly traits: readonly IslandTrait[];
  /** Those that are not locked. */
  readonly relics: readonly Relic[];
  readonly commanders: readonly CommanderEntry[];
  readonly chosenCommanders: readonly CommanderEntry[];
  readonly difficulty: Difficulty;
  /** The steps of the ladder that are in force, from the lowest. */
  readonly hardships: readonly Hardship[];
  readonly victory: Victory;
  readonly threatTypes: readonly ThreatType[];
  readonly placeTypes: readonly PlaceType[];
  readonly homeType: PlaceType;
  /** Every faction that could take part, by name. */
  readonly factionTypes: readonly FactionType[];
}

export function factionTypesOf(content: OverworldContent, rules: WorldRules): FactionType[] {
  const threatTypes = threatTypesOf(content, rules);
  return Object.entries(content.encounters.factions)
    .map(([name, { strategy }]) => ({
      name,
      strategy,
      archetype: archetypeOf(content.config, strategy),
      blight:
        content.blight.factions.find(({ faction }) => faction === name) ??
        factionBlightSchema.parse({ faction: name }),
      threatTypes: threatTypes.filter(({ faction }) => faction === name),
    }))
    .filter((faction) => faction.threatTypes.length > 0)
    .sort((first, second) => compareText(first.name, second.name));
}

function choose<Choice extends { name: string }>(
  what: string,
  choices: readonly Choice[],
  name: string,
): Choice {
  const choice =
    choices.find((candidate) => candidate.name === name) ??
    choices.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (choice) return choice;
  const names = choices.map((candidate) => candidate.name).join(", ");
  throw new RangeError(`There is no ${what} "${name}". Choose one of: ${names}.`);
}

function chooseById<Entry extends { id: string }>(
  what: string,
  entries: readonly Entry[],
  id: string,
): Entry {
  const choices = entries.map((entry) => ({ name: entry.id, entry }));
  return choose(what, choices, id).entry;
}

function chooseCommanders(entries: readonly CommanderEntry[], ids: readonly string[], most: number) {
  const chosen = ids.map((id) => chooseById("commander", entries, id));
  if (new Set(chosen).size < chosen.length) throw new RangeError("A commander can be chosen only once.");
  if (chosen.length > most) throw new RangeError(`A campaign starts with ${counted(most, "commander")}.`);
  return chosen;
}

/** Throws a `RangeError` that lists the choices when the options name something that is not there. */
export function worldSetup(
  army: Army,
  content: OverworldContent,
  rules: WorldRules,
  options: WorldOptions,
): WorldSetup {
  const { size, difficulty = content.difficulty.defaultDifficulty, victory, factions = [], trait } = options;
  const isOpen = ({ id }: { id: string }) => !options.locked?.includes(id);
  const commanders = content.commanders.filter(isOpen);
  const { config, influence, blight, mutations, traits } = content;
  const { defaultMapWidth: width, defaultMapHeight: height } = config.mapDimensions;
  const placeTypes = placeTypesOf(content, rules);
  const factionTypes = factionTypesOf(content, rules);
  const homeType =
    placeTypes.find(({ id }) => id === rules.start.homeType) ??
    placeTypes.find(({ category }) => category === "settlement") ??
    placeTypes[0];
  return {
    army,
    config,
    influence,
    rules,
    blight,
    quests: options.quests === false ? { ...content.quests, templates: [] } : content.quests,
    scenes: options.quests === false ? { ...content.scenes, scenes: [] } : content.scenes,
    diplomacy: options.diplomacy === false ? diplomacyFileSchema.parse({}) : content.diplomacy,
    fog: { ...content.fog, enabled: content.fog.enabled && options.fog !== false },
    mutations,
    hardships: options.hardships ?? [],
    traits: trait === undefined ? traits : [chooseById("island trait", traits, trait)],
    relics: content.relics.filter(isOpen),
    commanders,
    chosenCommanders: chooseCommanders(commanders, options.commanders ?? [], rules.start.commanders),
    size: {
      name: size,
      width,
      height,
      ...rules.sizes[size],
      preferredFactions: [
        ...factions.map((name) => choose("faction", factionTypes, name).name),
        ...rules.sizes[size].preferredFactions,
      ],
    },
    difficulty: choose("difficulty", content.difficulty.difficulties, difficulty),
    victory:
      victory.kind === "defeat"
        ? { ...victory, faction: choose("faction", factionTypes, victory.faction).name }
        : victory,
    threatTypes: threatTypesOf(content, rules),
    placeTypes,
    homeType: required(homeType, "type of place for the home town"),
    factionTypes,
  };
}

export function threatTypeOf(setup: WorldSetup, id: string): ThreatType {
  return required(
    setup.threatTypes.find((type) => type.id === id),
    "type of threat",
  );
}

export function placeTypeOf(setup: WorldSetup, id: string): PlaceType {
  return required(
    setup.placeTypes.find((type) => type.id === id),
    "type of place",
  );
}

export function nodeTypeOf(
  setup: WorldSetup,
  node: { type: string; category: string },
): ThreatType | PlaceType {
  return node.category === "threat" ? threatTypeOf(setup, node.type) : placeTypeOf(setup, node.type);
}

export function factionTypeOf(setup: WorldSetup, name: string): FactionType {
  return required(
    setup.factionTypes.find((type) => type.name === name),
    "faction",
  );
}
