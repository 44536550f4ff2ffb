import { fieldShapes } from "../../../content/schema/shape.ts";
import type { Json } from "../../../core/json.ts";
import { clamp } from "../../../core/numbers.ts";
import { formatColour, parseColour } from "../../art/colour.ts";
import { isColour } from "./new-values.ts";
import { childOf, type Place } from "./place.ts";

const CHANNELS = ["r", "g", "b"] as const;

/** "#RRGGBB", of a colour written that way or as its channels. */
export function colourIn(json: Json | undefined): string | undefined {
  if (typeof json === "string") return /^#[0-9a-f]{6}$/i.test(json) ? json : undefined;
  const channel = (name: string) => clamp(Number(childOf(json, name)) || 0, 0, 255);
  return childOf(json, "r") === undefined
    ? undefined
    : formatColour([channel("r"), channel("g"), channel("b")]);
}

/** A picker for a place that holds a colour, and nothing for any other. */
export function ColourPicker({ place, label }: { place: Place; label: string }) {
  const byChannel = CHANNELS.every((name) => fieldShapes(place.shape).has(name));
  if (!byChannel && !isColour(place.shape)) return null;
  function pick(colour: string) {
    const levels = parseColour(colour);
    if (!byChannel) return place.set(colour.toUpperCase(), true);
    place.write(
      CHANNELS.map((name, index) => [[...place.path, name], levels[index]]),
      true,
    );
  }
  return (
    <input
      type="color"
      aria-label={`Pick ${label}`}
      value={colourIn(place.value ?? place.fallback) ?? "#000000"}
      onInput={(event) => pick(event.currentTarget.value)}
    />
  );
}
