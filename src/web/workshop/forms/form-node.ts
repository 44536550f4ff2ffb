import type { Diagnostic, JsonPath } from "../../../content/diagnostic.ts";
import type { Pack } from "../../../content/pack.ts";
import { defaultOf } from "../../../content/schema/new-values.ts";
import {
  entryShape,
  fieldShapes,
  itemShape,
  otherSpellings,
  type Shape,
} from "../../../content/schema/shape.ts";
import { childOf, isJsonObject, type Json } from "../../../core/json.ts";
import type { Edit } from "../draft/draft.ts";

/** A value in a file, as a form sees it. */
export interface FormNode {
  readonly path: JsonPath;
  readonly shape: Shape;
  /** As the file has it; nothing where it is left out. */
  readonly value: Json | undefined;
  /** What counts where it is left out: the base pack's setting, or the schema's default. */
  readonly fallback: Json | undefined;
  /** True of an item of a list or a table, which cannot be left out as a named field can. */
  readonly entry: boolean;
  readonly problems: readonly Diagnostic[];
  set(value: Json | undefined, typing?: boolean): void;
  /** Edits at or inside this value, by their paths in the file. They are one undo. */
  readonly write: (edits: readonly Edit[], typing: boolean) => void;
  /** The names that a field may hold, by catalogue. */
  readonly ids: Pack["ids"];
}

export function childNode(outer: FormNode, key: string | number): FormNode {
  const named = typeof key === "string" ? fieldShapes(outer.shape).get(key) : undefined;
  const shape =
    named ?? (typeof key === "number" ? itemShape(outer.shape, key) : entryShape(outer.shape)) ?? {};
  const path = [...outer.path, key];
  const inherited = childOf(outer.fallback, key);
  // Lists and tables are replaced whole, so a change inside an inherited one first copies it into the file.
  const copies = outer.value === undefined && outer.fallback !== undefined && !named;
  const holds = typeof key === "number" ? Array.isArray(outer.value) : isJsonObject(outer.value);
  const start = copies ? outer.fallback : typeof key === "number" ? [] : {};
  const write: FormNode["write"] = (edits, typing) =>
    outer.write(holds ? edits : [[outer.path, start], ...edits], typing);
  const written = [key, ...otherSpellings(shape)].map((spelling) => childOf(outer.value, spelling));
  return {
    path,
    shape,
    value: copies ? inherited : written.find((value) => value !== undefined),
    fallback: (named ? inherited : undefined) ?? defaultOf(shape),
    entry: !named,
    problems: outer.problems.filter((problem) => problem.path[outer.path.length] === key),
    set: (value, typing = false) => write([[path, value]], typing),
    write,
    ids: outer.ids,
  };
}
