import { type Catalogue, catalogueNamed } from "../catalogues.ts";
import { childOf, childrenOf, type JsonNode, removeChildren, textOf } from "../json/json-node.ts";
import { FILE } from "../pack-files.ts";
import { didYouMean, quoted } from "../wording.ts";
import { addEntry, entriesOf, holderOf, idOf } from "./entries.ts";
import type { Merge } from "./merge.ts";

const mobs = catalogueNamed("mobs");
const waves = catalogueNamed("waves");
const nodes = catalogueNamed("nodes");
const factions = catalogueNamed("factions");
const encounters = catalogueNamed("encounters");
const fightingStyles = catalogueNamed("fightingStyles");

const isOwn = (node: JsonNode) => !node.source.inherited;
const ownerOf = (entry: JsonNode) => textOf(childOf(entry, "factionId"));

/** Takes out the base's entries that belong to a faction other than those in `kept`. */
function leaveOut(
  merge: Merge,
  catalogue: Catalogue,
  kept: Set<string>,
  factionOf: (entry: JsonNode) => string,
) {
  const holder = holderOf(merge.documents, catalogue);
  if (!holder) return;
  removeChildren(holder, (entry) => {
    const faction = factionOf(entry);
    if (isOwn(entry) || faction === "" || kept.has(faction)) return false;
    const what = `not the ${catalogue.noun} ${idOf(entry, catalogue)}: the pack has no ${faction}`;
    merge.fromBase.push({ file: catalogue.file.name, what });
    return true;
  });
}

/** Adds the base's entries for each of `wanted` that has none. */
function keep(
  merge: Merge,
  catalogue: Catalogue,
  wanted: Set<string>,
  factionOf: (entry: JsonNode) => string,
) {
  const present = entriesOf(merge.documents, catalogue);
  const provided = new Set(present.map(factionOf));
  const ids = new Set(present.map((entry) => idOf(entry, catalogue)));
  for (const entry of merge.baseEntries.get(catalogue) ?? []) {
    const [id, faction] = [idOf(entry, catalogue), factionOf(entry)];
    if (!wanted.has(faction) || provided.has(faction) || ids.has(id)) continue;
    addEntry(merge.documents, catalogue, entry);
    const what = `the ${catalogue.noun} ${id}, as the pack has none for ${faction}`;
    merge.fromBase.push({ file: catalogue.file.name, what });
  }
}

/** Settles which factions the pack has, and gives their names. */
function settleOverworld(merge: Merge): Set<string> {
  const { documents } = merge;
  const namesOf = (entries: readonly JsonNode[]) => new Set(entries.map((entry) => idOf(entry, factions)));
  const ownNodes = entriesOf(documents, nodes).filter(isOwn);
  if (ownNodes.length > 0)
    leaveOut(merge, factions, new Set(ownNodes.map(ownerOf)), (entry) => idOf(entry, factions));
  const present = entriesOf(documents, factions);
  const names = namesOf(present);
  leaveOut(merge, nodes, names, ownerOf);
  leaveOut(merge, encounters, names, ownerOf);
  keep(merge, encounters, namesOf(present.filter((entry) => merge.borrowed.has(entry))), ownerOf);
  return names;
}

/** A base mob without a faction belongs to the base's default one, whichever the pack's is. */
function nameFactions(baseMobs: readonly JsonNode[], faction: string): void {
  for (const mob of baseMobs) {
    if (!(mob.value instanceof Map) || mob.value.has("faction")) continue;
    mob.value.set("faction", { ...mob, parent: mob, key: "faction", value: faction });
  }
}

/** The pack's default faction. One without mobs is refused here, or every wave would be blamed for it. */
function settleDefault(merge: Merge, baseDefault: string): string {
  const { documents, report } = merge;
  const mention = childOf(documents.roots.get(FILE.battle), "defaultFaction");
  const named = textOf(mention);
  if (!mention || named === "" || !holderOf(documents, mobs)) return named || baseDefault;
  const fielded = new Set(
    [...entriesOf(documents, mobs), ...(merge.baseEntries.get(mobs) ?? [])].map(
      (mob) => textOf(childOf(mob, "faction")) || (isOwn(mob) ? named : baseDefault),
    ),
  );
  if (fielded.has(named)) return named;
  const fix = didYouMean(named, fielded) || ` Add one to ${FILE.mobs.name}.`;
  report.refuse(mention, `The default faction ${quoted(named)} has no mobs.${fix}`);
  mention.value = baseDefault;
  return baseDefault;
}

/** Leaves out the base's entries for factions that the pack lacks, and gives the others their base mobs. */
export function settleFactions(merge: Merge, baseDefault: string): void {
  const { documents } = merge;
  if (!holderOf(documents, factions)) return;
  const defaultFaction = settleDefault(merge, baseDefault);
  const baseMobs = merge.baseEntries.get(mobs) ?? [];
  if (defaultFaction !== baseDefault) nameFactions(baseMobs, baseDefault);

  const factionOfMob = (mob: JsonNode) => textOf(childOf(mob, "faction")) || defaultFaction;
  const factionOfWave = (wave: JsonNode) => {
    const named = textOf(childOf(wave, "faction"));
    if (named !== "") return named;
    const leader = textOf(childrenOf(childOf(wave, "specific_mobs"))[0]);
    const mob = baseMobs.find((candidate) => idOf(candidate, mobs) === leader);
    return mob && childOf(wave, "in_siege")?.value === false ? factionOfMob(mob) : "";
  };
  const ownMobs = entriesOf(documents, mobs).filter(isOwn);
  const fighting = new Set([...settleOverworld(merge), defaultFaction, ...ownMobs.map(factionOfMob)]);
  leaveOut(merge, mobs, fighting, factionOfMob);
  leaveOut(merge, waves, fighting, factionOfWave);
  leaveOut(merge, fightingStyles, fighting, (entry) => idOf(entry, fightingStyles));
  keep(merge, mobs, fighting, factionOfMob);
}
