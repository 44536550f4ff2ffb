import type { PackFile } from "../../../content/pack-files.ts";
import { isJsonObject } from "../../../core/json.ts";
import type { Draft } from "../draft/draft.ts";
import type { FormNode } from "./form-node.ts";

/**
 * The whole of a file, for forms; nothing when it is too broken for them. `file` is needed for a level, whose
 * kind has many files.
 */
export function fileNode(draft: Draft, kind: PackFile, file = kind.name): FormNode | undefined {
  const value = draft.read(file);
  if (!(kind.shape.type === "array" ? Array.isArray(value) : isJsonObject(value))) return undefined;
  const write: FormNode["write"] = (edits, typing) =>
    draft.edit(file, edits, typing ? JSON.stringify([file, edits.at(-1)?.[0]]) : undefined);
  return {
    path: [],
    shape: kind.shape,
    value,
    fallback: file === kind.name ? draft.readBase(file) : undefined,
    entry: false,
    problems: draft.problemsIn(file),
    set: (whole) => write([[[], whole]], false),
    write,
    ids: draft.checked.value.pack.ids,
  };
}
