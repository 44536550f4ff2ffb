import { type Catalogue, catalogueNamed } from "../catalogues.ts";
import type { Documents } from "../documents.ts";
import { childrenOf, fieldsOf, type JsonNode, textOf } from "../json/json-node.ts";
import { LEVEL_FILE } from "../pack-files.ts";
import { keyReferenceOf, type Reference, referenceOf } from "../schema/marks.ts";
import { entryShape, fieldShapes, itemShape, type Shape } from "../schema/shape.ts";
import { intendedForm } from "../schema/tidy.ts";

/** A place where content names an entry that it needs. A soft reference needs none, so it makes no mention. */
export interface Mention {
  readonly id: string;
  readonly to: Catalogue;
  readonly node: JsonNode;
  /** Whether the id is the node's whole value, and not its key or a part of its text. */
  readonly isValue: boolean;
}

function mentionsInText(node: JsonNode, reference: Reference): Mention[] {
  const { to, soft, pattern } = reference;
  const text = textOf(node);
  if (soft) return [];
  if (text === "")
    return pattern ? childrenOf(node).flatMap((child) => mentionsInText(child, reference)) : [];
  const ids = pattern ? (text.match(pattern) ?? []) : [text];
  return ids.map((id) => ({ id, to: catalogueNamed(to), node, isValue: !pattern }));
}

function mentionsInKeys(table: JsonNode, reference: Reference | undefined): Mention[] {
  if (!reference || reference.soft) return [];
  const to = catalogueNamed(reference.to);
  return [...fieldsOf(table)].map(([key, node]) => ({ id: key.trim(), to, node, isValue: false }));
}

export function mentionsIn(node: JsonNode | undefined, shape: Shape): Mention[] {
  const form = node && intendedForm(node, shape);
  if (!node || !form) return [];
  const reference = referenceOf(shape) ?? referenceOf(form);
  if (reference) return mentionsInText(node, reference);
  if (form.properties) {
    return [...fieldShapes(form)].flatMap(([name, field]) => mentionsIn(fieldsOf(node).get(name), field));
  }
  const inValues = childrenOf(node).flatMap((child, index) => {
    const inner = entryShape(form) ?? itemShape(form, index);
    return inner ? mentionsIn(child, inner) : [];
  });
  return [...mentionsInKeys(node, keyReferenceOf(form)), ...inValues];
}

export function allMentions({ roots, levels }: Documents): Mention[] {
  return [
    ...[...roots].flatMap(([file, root]) => mentionsIn(root, file.shape)),
    ...[...levels.values()].flatMap((root) => mentionsIn(root, LEVEL_FILE.shape)),
  ];
}
