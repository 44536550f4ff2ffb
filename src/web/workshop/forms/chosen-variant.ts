import { blankOf } from "../../../content/schema/new-values.ts";
import { fieldShapes, formsOf } from "../../../content/schema/shape.ts";
import { childOf, textOf } from "../../../core/json.ts";
import type { FormNode } from "./form-node.ts";

/** Of objects told apart by their `type`, the one that the value is. Choosing another type starts it afresh. */
export function chosenVariant(node: FormNode): FormNode {
  const forms = formsOf(node.shape).filter(({ type }) => type === "object");
  const types = forms.map((form) => String(fieldShapes(form).get("type")?.const));
  const form = forms[types.indexOf(textOf(childOf(node.value, "type")))] ?? forms[0];
  if (!form || forms.length === 1) return node;
  const type = {
    type: "string" as const,
    enum: types,
    description: fieldShapes(form).get("type")?.description,
  };
  return {
    ...node,
    shape: { ...form, description: node.shape.description, properties: { ...form.properties, type } },
    write(edits, typing) {
      const [path, value] = edits.at(-1) ?? [];
      const chosen = path?.at(-1) === "type" ? forms[types.indexOf(textOf(value))] : undefined;
      node.write(chosen ? [[node.path, blankOf(chosen, node.ids)]] : edits, typing);
    },
  };
}
