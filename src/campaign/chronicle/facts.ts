import * as z from "zod";
import { ENCOUNTER_TAGS } from "../../battle/encounter.ts";
import { pointSchema } from "../../core/grid.ts";
import { INTENTS } from "../../overworld/components.ts";

// The parts of events that the chronicle keeps. Each has the event's own shape, less what nothing reads.

export const text = z.string();
export const figure = z.number();
export const flag = z.boolean();
export const intent = z.enum(INTENTS);

export const named = z.object({ name: text });

/** Whoever an event is about keeps their id. */
export const subject = named.extend({ id: z.int() });

/** A node where the intensity that counts is a raid's or an encounter's, and not its own. */
export const site = subject.extend({ type: text, position: pointSchema });

export const node = site.extend({ intensity: figure });

export const resources = z.object({ gold: figure, iron: figure, wood: figure, stone: figure });

export const reward = z.object({
  kind: z.enum(["relic", "unit", "spell", "purse"]),
  id: text.optional(),
  gold: figure.optional(),
});

export const briefing = z.object({
  node: site,
  kind: z.enum(["battle", "purge"]),
  name: text,
  encounterId: text.optional(),
  faction: text,
  intensity: figure,
  tag: z.enum(ENCOUNTER_TAGS),
  defence: flag,
});

export const census = z.object({
  tick: z.int(),
  doom: figure,
  blight: figure.optional(),
  threats: figure,
  playerNodes: figure,
  gold: figure,
  factions: z
    .array(named.extend({ alive: flag, strength: figure, territory: figure, threats: figure, intent }))
    .readonly(),
});
