import type { Json } from "../../core/json.ts";
import type { JsonPath } from "../diagnostic.ts";

export interface Source {
  readonly file: string;
  readonly text: string;
  /** Whether the base pack supplied this file to another pack. */
  readonly inherited: boolean;
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

/**
 * A JSON value that remembers where it was written. The loader merges packs by moving nodes between
 * trees, so a problem found afterwards still points at the right line of the right file.
 */
export interface JsonNode extends Position {
  readonly source: Source;
  readonly offset: number;
  /** Where it was written, which is not always where it has been moved to. */
  readonly parent: JsonNode | undefined;
  key: string | number | undefined;
  readonly keyPosition: Position | undefined;
  value: null | boolean | number | string | JsonNode[] | Map<string, JsonNode>;
}

export function fieldsOf(node: JsonNode | undefined): ReadonlyMap<string, JsonNode> {
  return node?.value instanceof Map ? node.value : new Map();
}

export function childrenOf(node: JsonNode | undefined): readonly JsonNode[] {
  return Array.isArray(node?.value) ? node.value : [...fieldsOf(node).values()];
}

export function childOf(node: JsonNode | undefined, key: string | number): JsonNode | undefined {
  return Array.isArray(node?.value) ? node.value[Number(key)] : fieldsOf(node).get(String(key));
}

/** The deepest node on the way to `path`, and the steps that lead nowhere from it. */
export function nearestNode(node: JsonNode, path: JsonPath): { node: JsonNode; rest: JsonPath } {
  const [step, ...rest] = path;
  const child = step === undefined ? undefined : childOf(node, step);
  return child ? nearestNode(child, rest) : { node, rest: path };
}

export function pathOf({ parent, key }: JsonNode): JsonPath {
  return parent && key !== undefined ? [...pathOf(parent), key] : [];
}

export function toJson({ value }: JsonNode): Json {
  if (Array.isArray(value)) return value.map(toJson);
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, child]) => [key, toJson(child)]));
  return value;
}

/** The text without the spaces around it, or "" for anything else. */
export function textOf(node: JsonNode | undefined): string {
  return typeof node?.value === "string" ? node.value.trim() : "";
}

/** Takes out the entries of a list, or the fields of an object, that `unwanted` picks. */
export function removeChildren(node: JsonNode, unwanted: (child: JsonNode) => boolean): void {
  const { value } = node;
  if (Array.isArray(value)) node.value = value.filter((child) => !unwanted(child));
  else if (value instanceof Map) node.value = new Map([...value].filter(([, child]) => !unwanted(child)));
}
