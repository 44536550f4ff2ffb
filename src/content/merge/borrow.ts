import { fileDiagnostic } from "../diagnostic.ts";
import { childOf, type JsonNode } from "../json/json-node.ts";
import { didYouMean, listed, quoted } from "../wording.ts";
import {
  addEntry,
  CATALOGUE,
  type Catalogue,
  entriesOf,
  folded,
  holderOf,
  idOf,
  mentionsOf,
  type Reference,
} from "./catalogues.ts";
import type { Merge } from "./merge.ts";

const MOST_SUGGESTIONS = 2000;

function byId(entries: readonly JsonNode[], catalogue: Catalogue): Map<string, JsonNode> {
  return new Map(entries.map((entry) => [folded(idOf(entry, catalogue), catalogue), entry]));
}

export function reportRepeatedIds({ documents, report }: Merge): void {
  for (const catalogue of Object.values<Catalogue>(CATALOGUE)) {
    const seen = new Map<string, JsonNode>();
    for (const entry of entriesOf(documents, catalogue)) {
      const id = idOf(entry, catalogue);
      const node = catalogue.id === undefined ? entry : childOf(entry, catalogue.id);
      if (id === "" || !node) continue;
      const first = seen.get(folded(id, catalogue));
      if (first) {
        const cause = `The ${catalogue.noun} ${quoted(id)} is repeated: it is already on line ${first.line}.`;
        report.refuse(node, `${cause} Rename or remove one.`);
      } else seen.set(folded(id, catalogue), node);
    }
  }
}

/** Follows one reference, and gives the entries that had to be borrowed, each with what first named it. */
function follow(merge: Merge, reference: Reference, counts: (mention: JsonNode) => boolean) {
  const { documents, report } = merge;
  const { to } = reference;
  const loans = new Map<JsonNode, JsonNode>();
  if (!holderOf(documents, to)) return loans;
  const defined = byId(entriesOf(documents, to), to);
  const lendable = byId(merge.baseEntries.get(to) ?? [], to);
  for (const [id, mention] of mentionsOf(documents, reference)) {
    const entry = defined.get(folded(id, to)) ?? lendable.get(folded(id, to));
    // Screens compare names exactly, so a name in another case takes the entry's own spelling.
    if (entry && to.ignoresCase && !reference.pattern) mention.value = idOf(entry, to);
    if (defined.has(folded(id, to)) || !counts(mention) || report.hasRefused(mention)) continue;
    const loan = lendable.get(folded(id, to));
    const hint = () => {
      const known = [...lendable.values(), ...defined.values()].slice(0, MOST_SUGGESTIONS);
      return didYouMean(
        id,
        known.reverse().map((candidate) => idOf(candidate, to)),
      );
    };
    if (loan) {
      defined.set(folded(id, to), loan);
      addEntry(documents, to, loan);
      loans.set(loan, mention);
    } else if (to.forgiving) merge.hints.set(mention, hint);
    else {
      const fix = () => hint() || ` Add it to ${to.file.name}.`;
      report.refuse(mention, () => `No ${to.noun} is called ${quoted(id)}.${fix()}`);
      // The pack is refused by now. Naming a real entry lets the later checks run and find the rest.
      const [standIn] = defined.keys();
      if (standIn) mention.value = standIn;
      else merge.unresolved.add(mention);
    }
  }
  return loans;
}

/** Borrows each id that the pack names and does not define, and reports those that the base lacks too. */
export function borrow(
  merge: Merge,
  references: readonly Reference[],
  counts: (mention: JsonNode) => boolean = () => true,
): void {
  const neededByBase = new Map<Catalogue, string[]>();
  for (const reference of references) {
    const { to } = reference;
    // A borrowed entry may name another of its own kind.
    for (
      let loans = follow(merge, reference, counts);
      loans.size > 0;
      loans = follow(merge, reference, counts)
    ) {
      for (const [loan, mention] of loans) {
        const id = idOf(loan, to);
        merge.borrowed.add(loan);
        merge.fromBase.push({ file: to.file.name, what: `the ${to.noun} ${id}, borrowed` });
        if (mention.source.inherited) neededByBase.set(to, [...(neededByBase.get(to) ?? []), quoted(id)]);
        else {
          const message = `The pack has no ${to.noun} ${quoted(id)}, so it is borrowed from the base pack.`;
          merge.report.addAt("note", mention, message);
        }
      }
    }
  }
  for (const [catalogue, ids] of neededByBase) {
    const source = holderOf(merge.documents, catalogue)?.source;
    const message = `Borrowed from the base pack, whose other entries need them: ${listed(ids)}.`;
    if (source && !source.inherited) merge.report.addAll([fileDiagnostic("note", source.file, message)]);
  }
}
