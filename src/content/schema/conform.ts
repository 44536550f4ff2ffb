import type * as z from "zod";
import { counted } from "../../core/words.ts";
import type { JsonPath } from "../diagnostic.ts";
import { childOf, type JsonNode, nearestNode, pathOf, toJson } from "../json/json-node.ts";
import type { Report } from "../report.ts";
import { didYouMean, formatPath, listed, quoted, shortened } from "../wording.ts";
import {
  choicesOf,
  describeShape,
  entryShape,
  fieldShapes,
  formsOf,
  itemShape,
  type Shape,
} from "./shape.ts";
import { intendedForm } from "./tidy.ts";

type Issue = z.core.$ZodIssue;

/** Marks the issues for which a schema brings no words of its own. */
const UNWORDED = "unworded";

function shapeAt(node: JsonNode | undefined, shape: Shape, [step, ...rest]: JsonPath): Shape {
  if (step === undefined) return shape;
  const form = (node && intendedForm(node, shape)) ?? shape;
  const inner = fieldShapes(form).get(String(step)) ?? entryShape(form) ?? itemShape(form, Number(step));
  return shapeAt(childOf(node, step), inner ?? {}, rest);
}

/** A union fails once for each of its forms. The form that got furthest is the one that was meant. */
function causes(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const depth = (issues: Issue[]) => Math.min(...issues.slice(0, 100).map(({ path }) => path.length));
  const [furthest = []] = issue.errors
    .map((issues) => issues.flatMap(causes))
    .sort((a, b) => depth(b) - depth(a));
  if (furthest.length === 0 || depth(furthest) === 0) return [issue];
  return furthest.map((cause) => ({ ...cause, path: [...issue.path, ...cause.path] }));
}

function describeValue({ value }: JsonNode): string {
  if (value instanceof Map) return "an object";
  if (Array.isArray(value)) return "a list";
  return typeof value === "string" ? JSON.stringify(shortened(value)) : String(value);
}

function explainSize(issue: Issue, { value }: JsonNode): string | undefined {
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  if (typeof value !== "string" && !Array.isArray(value)) return undefined;
  if (issue.code === "too_small" && issue.minimum === 1) return "must not be empty.";
  const size = Array.isArray(value)
    ? counted(value.length, "entry", "entries")
    : counted(value.length, "character");
  return issue.code === "too_big"
    ? `has ${size}, and the limit is ${issue.maximum}.`
    : `has ${size}, and needs at least ${issue.minimum}.`;
}

function explain(issue: Issue, node: JsonNode, rest: JsonPath, shape: Shape): string {
  const path = [...pathOf(node), ...rest];
  const subject = path.length === 0 ? "The file" : quoted(formatPath(path));
  if (issue.code === "invalid_union" && "options" in issue && issue.options && rest.length === 0) {
    const options = issue.options.map((option) => JSON.stringify(option));
    return `${subject} must be ${listed(options, "or")}, not ${describeValue(node)}.`;
  }
  if (issue.message !== UNWORDED && rest.length === 0)
    return `${subject}: ${issue.message.replace(/\.?$/, ".")}`;
  if (rest.length > 0) {
    const wanted = shape.type === undefined ? "" : ` Add it, as ${describeShape(shape)}.`;
    return `${subject} is missing.${wanted}`;
  }
  if (issue.code === "invalid_key" || issue.code === "unrecognized_keys") {
    return `${subject} has a name that is not allowed here.`;
  }
  const size = explainSize(issue, node);
  if (size) return `${subject} ${size}`;
  const choices = formsOf(shape).flatMap((form) => choicesOf(form)?.map(String) ?? []);
  const fix = typeof node.value === "string" ? didYouMean(node.value, choices) : "";
  return `${subject} must be ${describeShape(shape)}, not ${describeValue(node)}.${fix}`;
}

function dropField(root: JsonNode, path: JsonPath): void {
  const depth = path.findLastIndex((step) => typeof step === "string");
  const { node, rest } = nearestNode(root, path.slice(0, Math.max(depth, 0)));
  if (rest.length === 0 && node.value instanceof Map) node.value.delete(String(path[depth]));
}

/**
 * Holds `root` to its schema and reports each fault in plain words. So that later checks can still run,
 * it then drops the faulty fields, and gives a value if their defaults make one.
 */
export function conform<Value>(
  root: JsonNode,
  { schema, shape }: { schema: z.ZodType<Value>; shape: Shape },
  report: Report,
): { value?: Value; faults: JsonPath[] } {
  const result = schema.safeParse(toJson(root), { error: () => UNWORDED });
  if (result.success) return { value: result.data, faults: [] };
  const faults = new Map<string, JsonPath>();
  for (const issue of result.error.issues.flatMap(causes)) {
    const path = issue.path.filter((step) => typeof step !== "symbol");
    const key = JSON.stringify(path);
    if (faults.has(key)) continue;
    faults.set(key, path);
    const { node, rest } = nearestNode(root, path);
    report.addAt("error", node, () => explain(issue, node, rest, shapeAt(root, shape, path)), rest);
  }
  for (const path of faults.values()) dropField(root, path);
  return { value: schema.safeParse(toJson(root)).data, faults: [...faults.values()] };
}
