import type { Catalogue } from "../catalogues.ts";
import type { Documents } from "../documents.ts";
import type { JsonNode } from "../json/json-node.ts";
import type { Report } from "../report.ts";

/** Something that a pack takes from the base pack, or that is left out of it. */
export interface BasePart {
  readonly file: string;
  readonly what: string;
}

/** A pack while it is being laid over the base pack. */
export interface Merge {
  /** The pack so far. */
  readonly documents: Documents;
  /** The base's entries, whatever the merge has since taken out of its files. */
  readonly baseEntries: ReadonlyMap<Catalogue, readonly JsonNode[]>;
  readonly report: Report;
  /** False for stored content, which was reviewed by the release that stored it. */
  readonly reviewed: boolean;
  readonly fromBase: BasePart[];
  readonly borrowed: Set<JsonNode>;
  /** Ids that still name nothing, on which a review would trip. */
  readonly unresolved: Set<JsonNode>;
  /** For an id that nothing defines and that the rules forgive: the fix, to follow their warning. */
  readonly hints: Map<JsonNode, () => string>;
}
