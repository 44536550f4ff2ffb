import { clamp } from "../../core/numbers.ts";

export type Channels = readonly [red: number, green: number, blue: number];

export function parseColour(hex: string): Channels {
  const value = Number.parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function formatColour(channels: Channels): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

export function mix(from: string, to: string, amount: number): string {
  const [start, end] = [parseColour(from), parseColour(to)];
  const blend = (channel: 0 | 1 | 2) =>
    start[channel] + (end[channel] - start[channel]) * clamp(amount, 0, 1);
  return formatColour([blend(0), blend(1), blend(2)]);
}

/** Toward warm sunlight for a positive amount, toward cool shade for a negative one. */
export function lit(colour: string, amount: number): string {
  return amount > 0 ? mix(colour, "#FFFBE8", amount) : mix(colour, "#0C1228", -amount);
}
