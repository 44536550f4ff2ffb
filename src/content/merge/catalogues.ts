import type { Documents } from "../documents.ts";
import { childOf, childrenOf, type JsonNode, textOf } from "../json/json-node.ts";
import { FILE, LEVEL_FILE, type PackFile } from "../pack-files.ts";

/** A list or table of things that have ids. */
export interface Catalogue {
  readonly noun: string;
  readonly file: PackFile;
  /** The field that holds it, unless it is the whole file. */
  readonly field?: string;
  /** The field of an entry that holds its id. In a table, the key is the id. */
  readonly id?: string;
  readonly ignoresCase?: boolean;
  /** The rules can do without an entry, and their own review says what then happens. */
  readonly forgiving?: boolean;
}

export const CATALOGUE = {
  mobs: { noun: "mob", file: FILE.mobs, id: "mob_id" },
  waves: { noun: "wave", file: FILE.waves, id: "wave_id" },
  abilities: { noun: "ability", file: FILE.abilities, id: "id" },
  lootTables: { noun: "loot table", file: FILE.lootTables, id: "id" },
  fightingStyles: { noun: "faction", file: FILE.battle, field: "factions", id: "id" },
  units: { noun: "unit", file: FILE.units, field: "units", id: "id" },
  spells: { noun: "spell", file: FILE.spells, field: "spells", id: "id" },
  spreaders: {
    noun: "spreader",
    file: FILE.spreaders,
    field: "kinds",
    id: "id",
    ignoresCase: true,
    forgiving: true,
  },
  nodes: { noun: "node type", file: FILE.nodes, field: "nodes", id: "id" },
  factions: { noun: "faction", file: FILE.encounters, field: "factions", forgiving: true },
  encounters: { noun: "encounter", file: FILE.encounters, field: "encounterDefinitions", id: "id" },
  archetypes: { noun: "archetype", file: FILE.overworld, field: "strategyBonuses", forgiving: true },
  difficulties: {
    noun: "difficulty",
    file: FILE.difficulty,
    field: "difficulties",
    id: "name",
    ignoresCase: true,
    forgiving: true,
  },
  threatRoles: { noun: "threat", file: FILE.campaign, field: "threats", id: "nodeType" },
  placeRoles: { noun: "place", file: FILE.campaign, field: "places", id: "nodeType" },
} satisfies Record<string, Catalogue>;

/** A place where content names an entry of a catalogue. */
export interface Reference {
  readonly file: PackFile;
  /** Steps with "." between them; "*" is every entry of a list or table. */
  readonly path: string;
  readonly to: Catalogue;
  /** Finds ids inside a longer text. */
  readonly pattern?: RegExp;
}

const SPREADER_CELL = /(?<=\bs:)[^\s,]+/gi;

export const FACTION_REFERENCES: readonly Reference[] = [
  { file: FILE.nodes, path: "nodes.*.factionId", to: CATALOGUE.factions },
];

/** What an entry needs is listed after whatever needs that entry. */
export const REFERENCES: readonly Reference[] = [
  { file: FILE.battle, path: "intensities.*.waves.*", to: CATALOGUE.waves },
  { file: FILE.battle, path: "factions.*.bossWave", to: CATALOGUE.waves },
  { file: FILE.waves, path: "*.specific_mobs.*", to: CATALOGUE.mobs },
  { file: FILE.mobs, path: "*.abilities.*", to: CATALOGUE.abilities },
  { file: FILE.mobs, path: "*.loot_table", to: CATALOGUE.lootTables },
  { file: FILE.units, path: "roles.*.plainUnit", to: CATALOGUE.units },
  { file: FILE.campaign, path: "start.spells.*", to: CATALOGUE.spells },
  { file: FILE.encounters, path: "factions.*.strategy", to: CATALOGUE.archetypes },
  { file: FILE.difficulty, path: "defaultDifficulty", to: CATALOGUE.difficulties },
  { file: FILE.campaign, path: "purge.recipes.*.spreaderTypes.*", to: CATALOGUE.spreaders },
  { file: LEVEL_FILE, path: "spreader_type", to: CATALOGUE.spreaders },
  { file: LEVEL_FILE, path: "layout", to: CATALOGUE.spreaders, pattern: SPREADER_CELL },
  { file: LEVEL_FILE, path: "layout.*", to: CATALOGUE.spreaders, pattern: SPREADER_CELL },
  { file: LEVEL_FILE, path: "layout.*.*", to: CATALOGUE.spreaders, pattern: SPREADER_CELL },
  { file: FILE.spreaders, path: "kinds.*.mutation.into", to: CATALOGUE.spreaders },
];

/** The list or table itself, unless its file is too broken to have one. */
export function holderOf({ roots }: Documents, { file, field, id }: Catalogue): JsonNode | undefined {
  const holder = field === undefined ? roots.get(file) : childOf(roots.get(file), field);
  return (id === undefined ? holder?.value instanceof Map : Array.isArray(holder?.value))
    ? holder
    : undefined;
}

export function entriesOf(documents: Documents, catalogue: Catalogue): readonly JsonNode[] {
  return childrenOf(holderOf(documents, catalogue));
}

export function idOf(entry: JsonNode, { id }: Catalogue): string {
  return id === undefined ? String(entry.key).trim() : textOf(childOf(entry, id));
}

/** Two ids name the same entry when this makes them equal. */
export function folded(id: string, { ignoresCase }: Catalogue): string {
  return ignoresCase ? id.toLowerCase() : id;
}

export function addEntry(documents: Documents, catalogue: Catalogue, entry: JsonNode): void {
  const entries = holderOf(documents, catalogue)?.value;
  if (Array.isArray(entries)) entries.push(entry);
  else if (entries instanceof Map) entries.set(idOf(entry, catalogue), entry);
}

/** Every id written at the reference's places, with the node that holds it. */
export function mentionsOf(documents: Documents, { file, path, pattern }: Reference): [string, JsonNode][] {
  let nodes = file === LEVEL_FILE ? [...documents.levels.values()] : [documents.roots.get(file)];
  for (const step of path.split(".")) {
    nodes = nodes.flatMap((node) => (step === "*" ? childrenOf(node) : childOf(node, step)));
  }
  return nodes.flatMap((node) => {
    const text = textOf(node);
    const ids = pattern ? (text.match(pattern) ?? []) : [text];
    return node && text !== "" ? ids.map((id): [string, JsonNode] => [id, node]) : [];
  });
}
