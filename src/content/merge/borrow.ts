import { CATALOGUES, type Catalogue, folded } from "../catalogues.ts";
import { fileDiagnostic } from "../diagnostic.ts";
import { childOf, type JsonNode } from "../json/json-node.ts";
import { didYouMean, listed, quoted } from "../wording.ts";
import { addEntry, entriesOf, holderOf, idOf } from "./entries.ts";
import { allMentions, type Mention, mentionsIn } from "./mentions.ts";
import type { Merge } from "./merge.ts";

const MOST_SUGGESTIONS = 2000;

/** One catalogue's entries by folded id: the pack's, and the base's. */
interface Index {
  readonly defined: Map<string, JsonNode>;
  readonly lendable: ReadonlyMap<string, JsonNode>;
}

function indexOf({ documents, baseEntries }: Merge, catalogue: Catalogue): Index {
  const byId = (entries: readonly JsonNode[] = []) =>
    new Map(entries.map((entry) => [folded(idOf(entry, catalogue), catalogue), entry]));
  return { defined: byId(entriesOf(documents, catalogue)), lendable: byId(baseEntries.get(catalogue)) };
}

export function reportRepeatedIds({ documents, report }: Merge): void {
  for (const catalogue of CATALOGUES) {
    const seen = new Map<string, JsonNode>();
    for (const entry of entriesOf(documents, catalogue)) {
      const id = idOf(entry, catalogue);
      const node = catalogue.idField === undefined ? entry : childOf(entry, catalogue.idField);
      if (id === "" || !node) continue;
      const first = seen.get(folded(id, catalogue));
      if (first) {
        const cause = `The ${catalogue.noun} ${quoted(id)} is repeated: it is already on line ${first.line}.`;
        report.refuse(node, `${cause} Rename or remove one.`);
      } else seen.set(folded(id, catalogue), node);
    }
  }
}

function reportUnknown(merge: Merge, { id, to, node, isValue }: Mention, { defined, lendable }: Index): void {
  const hint = () => {
    const known = [...lendable.values(), ...defined.values()].slice(0, MOST_SUGGESTIONS);
    const ids = known.reverse().map((entry) => idOf(entry, to));
    return didYouMean(id, ids);
  };
  if (to.forgiving) {
    merge.hints.set(node, hint);
    return;
  }
  const fix = () => hint() || ` Add it to ${to.file.name}.`;
  merge.report.refuse(node, () => `No ${to.noun} is called ${quoted(id)}.${fix()}`);
  // The pack is refused by now. Naming a real entry lets the later checks run and find the rest.
  const [standIn] = defined.keys();
  if (standIn && isValue) node.value = standIn;
  else merge.unresolved.add(node);
}

/** Gives the entry that had to be borrowed, if one had. */
function follow(merge: Merge, mention: Mention, index: Index): JsonNode | undefined {
  const { id, to, node, isValue } = mention;
  const key = folded(id, to);
  const entry = index.defined.get(key) ?? index.lendable.get(key);
  // Screens compare names exactly, so a name in another case takes the entry's own spelling.
  if (entry && to.ignoresCase && isValue) node.value = idOf(entry, to);
  if (index.defined.has(key) || merge.report.hasRefused(node)) return undefined;
  if (!entry) {
    reportUnknown(merge, mention, index);
    return undefined;
  }
  index.defined.set(key, entry);
  addEntry(merge.documents, to, entry);
  merge.borrowed.add(entry);
  merge.fromBase.push({ file: to.file.name, what: `the ${to.noun} ${idOf(entry, to)}, borrowed` });
  return entry;
}

/** Borrows each id that the `wanted` mentions name and the pack lacks, and reports those that the base lacks too. */
export function borrow(merge: Merge, wanted: (mention: Mention) => boolean): void {
  const { documents, report } = merge;
  const readable = CATALOGUES.filter((catalogue) => holderOf(documents, catalogue));
  const indexes = new Map(readable.map((catalogue) => [catalogue, indexOf(merge, catalogue)]));
  const neededByBase = new Map<Catalogue, string[]>();
  const queue = allMentions(documents);
  for (const mention of queue) {
    const { to, node } = mention;
    const index = indexes.get(to);
    const entry = index && wanted(mention) && follow(merge, mention, index);
    if (!entry) continue;
    // What a borrowed entry names is needed too.
    queue.push(...mentionsIn(entry, to.entry));
    const id = quoted(idOf(entry, to));
    if (node.source.inherited) neededByBase.set(to, [...(neededByBase.get(to) ?? []), id]);
    else
      report.addAt("note", node, `The pack has no ${to.noun} ${id}, so it is borrowed from the base pack.`);
  }
  for (const [catalogue, ids] of neededByBase) {
    const source = holderOf(documents, catalogue)?.source;
    const message = `Borrowed from the base pack, whose other entries need them: ${listed(ids)}.`;
    if (source && !source.inherited) report.addAll([fileDiagnostic("note", source.file, message)]);
  }
}
