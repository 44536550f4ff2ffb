import { isColour } from "../../../content/schema/new-values.ts";
import { fieldShapes } from "../../../content/schema/shape.ts";
import type { Json } from "../../../core/json.ts";
import { childOf } from "../../../core/json.ts";
import { clamp } from "../../../core/numbers.ts";
import { formatColour, parseColour } from "../../art/colour.ts";
import type { FormNode } from "./form-node.ts";

const CHANNELS = ["r", "g", "b"] as const;

/** "#RRGGBB", of a colour written that way or as its channels. */
export function colourIn(json: Json | undefined): string | undefined {
  if (typeof json === "string") return /^#[0-9a-f]{6}$/i.test(json) ? json : undefined;
  const channel = (name: string) => clamp(Number(childOf(json, name)) || 0, 0, 255);
  return childOf(json, "r") === undefined
    ? undefined
    : formatColour([channel("r"), channel("g"), channel("b")]);
}

/** A picker for a node that holds a colour, and nothing for any other. */
export function ColourPicker({ node, label }: { node: FormNode; label: string }) {
  const byChannel = CHANNELS.every((name) => fieldShapes(node.shape).has(name));
  if (!byChannel && !isColour(node.shape)) return null;
  function pick(colour: string) {
    const levels = parseColour(colour);
    if (!byChannel) return node.set(colour.toUpperCase(), true);
    node.write(
      CHANNELS.map((name, index) => [[...node.path, name], levels[index]]),
      true,
    );
  }
  return (
    <input
      type="color"
      aria-label={`Pick ${label}`}
      value={colourIn(node.value ?? node.fallback) ?? "#000000"}
      onInput={(event) => pick(event.currentTarget.value)}
    />
  );
}
