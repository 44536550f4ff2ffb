import type { Catalogue } from "../catalogues.ts";
import type { Documents } from "../documents.ts";
import { childOf, childrenOf, type JsonNode, textOf } from "../json/json-node.ts";

/** The list or table itself, unless its file is too broken to have one. */
export function holderOf({ roots }: Documents, { file, path, idField }: Catalogue): JsonNode | undefined {
  const holder = path.reduce(childOf, roots.get(file));
  const fits = idField === undefined ? holder?.value instanceof Map : Array.isArray(holder?.value);
  return fits ? holder : undefined;
}

export function entriesOf(documents: Documents, catalogue: Catalogue): readonly JsonNode[] {
  return childrenOf(holderOf(documents, catalogue));
}

export function idOf(entry: JsonNode, { idField }: Catalogue): string {
  return idField === undefined ? String(entry.key).trim() : textOf(childOf(entry, idField));
}

export function addEntry(documents: Documents, catalogue: Catalogue, entry: JsonNode): void {
  const entries = holderOf(documents, catalogue)?.value;
  if (Array.isArray(entries)) entries.push(entry);
  else if (entries instanceof Map) entries.set(idOf(entry, catalogue), entry);
}
