import { type Signal, signal } from "@preact/signals";
import * as z from "zod";
import { storageName } from "../storage/storage-name.ts";

export const SPEEDS = { slow: 0.6, normal: 1, fast: 2, instant: Number.POSITIVE_INFINITY };

const storedSchema = z.object({
  speed: z.enum(["slow", "normal", "fast", "instant"]).catch("normal"),
  reducedMotion: z.boolean().catch(() => matchMedia("(prefers-reduced-motion: reduce)").matches),
  sound: z.boolean().catch(true),
  volume: z.number().min(0).max(1).catch(0.6),
  music: z.number().min(0).max(1).optional().catch(undefined),
  /** Whether a campaign shows its lessons, and which of them are over. */
  guided: z.boolean().catch(true),
  learned: z.array(z.string()).catch([]),
});

/** Until it has a volume of its own, the music is as loud as the effects: whoever muted those hears none. */
export const settingsSchema = storedSchema.transform((stored) => ({
  ...stored,
  music: stored.music ?? (stored.sound ? stored.volume : 0),
}));

export type Settings = z.infer<typeof settingsSchema>;

/** Where the browser refuses storage, settings last for the visit; the store tells the player. */
export function storedSettings(): Signal<Settings> {
  const settings = signal(settingsSchema.parse({}));
  try {
    settings.value = settingsSchema.parse(JSON.parse(localStorage.getItem(storageName("settings")) ?? "{}"));
  } catch {}
  settings.subscribe((value) => {
    try {
      localStorage.setItem(storageName("settings"), JSON.stringify(value));
    } catch {}
  });
  return settings;
}
