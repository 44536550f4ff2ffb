import { compareText } from "../../core/order.ts";
import { childrenOf, fieldsOf, type JsonNode } from "../json/json-node.ts";
import { MAX_ENTRIES, MAX_VALUES } from "../limits.ts";
import type { Report } from "../report.ts";
import { didYouMean, listed, quoted } from "../wording.ts";
import {
  choicesOf,
  entryShape,
  fieldNamed,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  otherSpellings,
  type Shape,
} from "./shape.ts";

function typeOf({ value }: JsonNode): string {
  if (value instanceof Map) return "object";
  if (Array.isArray(value)) return "array";
  return value === null ? "null" : typeof value;
}

function hasTypeOf(node: JsonNode, form: Shape): boolean {
  return form.type === undefined || typeOf(node) === (form.type === "integer" ? "number" : form.type);
}

/** Tells apart the forms of a union that share a type, by their first item or by their fixed fields. */
function looksLike(node: JsonNode, form: Shape): boolean {
  const [first] = childrenOf(node);
  const item = itemShape(form);
  if (item && first) return formsOf(item).some((itemForm) => hasTypeOf(first, itemForm));
  return [...fieldShapes(form)].every(([name, field]) => {
    return field.const === undefined || fieldsOf(node).get(name)?.value === field.const;
  });
}

/** The form of `shape` that the writer of `node` had in mind. */
export function intendedForm(node: JsonNode, shape: Shape): Shape | undefined {
  const forms = formsOf(shape).filter((form) => hasTypeOf(node, form));
  return forms.length > 1 ? forms.find((form) => looksLike(node, form)) : forms[0];
}

/** `"12"` for 12, `"true"` for true, and 12 for a name. */
function retyped(value: JsonNode["value"], forms: readonly Shape[]): JsonNode["value"] {
  const takes = (...types: string[]) => forms.some((form) => types.includes(String(form.type)));
  if (typeof value === "number") return takes("string") ? String(value) : value;
  if (typeof value !== "string") return value;
  const text = value.trim().toLowerCase();
  if (takes("integer", "number") && /^[+-]?(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(text)) {
    // "5.000" is five in one country and five thousand in the next.
    return takes("integer") && /^[1-9]\d{0,2}\.000$/.test(text) ? value : Number(text);
  }
  return takes("boolean") && /^(true|false)$/.test(text) ? text === "true" : value;
}

function tidyChoice(node: JsonNode, form: Shape): void {
  if (typeof node.value !== "string") return;
  const typed = node.value.trim().toLowerCase();
  const choice = choicesOf(form)?.find((option) => String(option).toLowerCase() === typed);
  if (typeof choice === "string") node.value = choice;
}

/**
 * Brings a file as people write it to the form that its schema expects, in place: main spellings, real
 * numbers, and no unknown fields. It reports all that it takes out, and gives false for a file that is
 * too long to check.
 */
export function tidy(root: JsonNode, rootShape: Shape, report: Report): boolean {
  const idle = new Map<string, JsonNode>();
  let values = 0;
  let fits = true;

  function refuse(node: JsonNode, message: string): void {
    fits = false;
    report.addAt("error", node, message);
  }

  function tidyFields(node: JsonNode, form: Shape): void {
    const shapes = fieldShapes(form);
    const kept = new Map<string, JsonNode>();
    for (const [key, child] of fieldsOf(node)) {
      const name = fieldNamed(form, key);
      const shape = name === undefined ? undefined : shapes.get(name);
      const twin = name === undefined ? undefined : kept.get(name);
      if (name === undefined || shape === undefined) {
        if (key === "$schema") continue;
        const names = () => [...shapes].flatMap(([main, field]) => [main, ...otherSpellings(field)]);
        // Where the fields are a vocabulary, such as effects, whoever guesses at one wants to know them all.
        const known = () =>
          form.vocabulary
            ? ` The known ones are ${listed(names().map(quoted), "and", shapes.size)}. ${form.vocabulary}`
            : "";
        const message = () =>
          `The field ${quoted(key)} is unknown and is ignored.${didYouMean(key, names())}${known()}`;
        report.addAtKey("warning", child, message);
      } else if (isWithoutEffect(shape)) {
        if (!idle.has(key)) idle.set(key, child);
      } else {
        child.key = name;
        tidyNode(child, shape);
        if (!twin) kept.set(name, child);
        else if (twin.value !== child.value) {
          const spellings = listed([name, ...otherSpellings(shape)].map(quoted));
          report.addAtKey(
            "error",
            child,
            `${spellings} are one field, already set on line ${twin.line}. Keep one.`,
          );
        }
      }
    }
    node.value = kept;
  }

  function tidyNode(node: JsonNode, shape: Shape): void {
    if (++values > MAX_VALUES && fits)
      refuse(root, `The file has over ${MAX_VALUES} values, which is the limit.`);
    if (!fits) return;
    const forms = formsOf(shape);
    if (!forms.some((form) => hasTypeOf(node, form))) node.value = retyped(node.value, forms);
    const form = intendedForm(node, shape);
    if (!form) return;
    if (form.properties) {
      tidyFields(node, form);
      return;
    }
    const { length } = childrenOf(node);
    if (length > MAX_ENTRIES)
      refuse(node, `This has ${length} entries, and the limit is ${form.maxItems ?? MAX_ENTRIES}.`);
    if (!fits) return;
    tidyChoice(node, form);
    // A table's order must not reach the rules, or moving a line would change every seeded game.
    if (node.value instanceof Map)
      node.value = new Map([...node.value].sort(([a], [b]) => compareText(a, b)));
    const reserved = fieldsOf(node).get("__proto__");
    if (reserved) report.addAtKey("error", reserved, "`__proto__` cannot be a key. Choose another name.");
    for (const [index, child] of childrenOf(node).entries()) {
      const childShape = entryShape(form) ?? itemShape(form, index);
      if (childShape) tidyNode(child, childShape);
    }
  }

  tidyNode(root, rootShape);
  const [first] = idle.values();
  if (!first) return fits;
  const names = listed([...idle.keys()].map(quoted));
  report.addAtKey("note", first, `${names} ${idle.size === 1 ? "has" : "have"} no effect in this game.`);
  return fits;
}
