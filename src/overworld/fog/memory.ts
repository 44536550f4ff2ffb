import * as z from "zod";
import { squadSchema } from "../../army/squad.ts";
import { pointSchema } from "../../core/grid.ts";
import { factionSchema, growthSchema, nodeSchema } from "../components.ts";
import { entityIdSchema as id } from "../store.ts";

export const IN_SIGHT = 0;
/** A tile's age stops here. */
export const LONG_AGO = 9;
export const NEVER_SEEN = 10;

const AGES = "0123456789?";

/** For each tile, the turns since it was seen. Replaced, never changed, so that clones share it. */
export const sightSchema = z.codec(z.string().regex(/^[\d?]*$/), z.custom<Uint8Array>(), {
  decode: (text) => Uint8Array.from(text, (age) => AGES.indexOf(age)),
  encode(ages) {
    let text = "";
    for (let start = 0, end = 0; start < ages.length; start = end) {
      const age = ages[start] ?? NEVER_SEEN;
      while (ages[end] === age) end++;
      text += AGES.charAt(age).repeat(end - start);
    }
    return text;
  },
});

const count = z.int().min(0);

/** A faction's node, as it was last seen. */
export const sightingSchema = z.object({
  id,
  tick: count,
  node: nodeSchema.readonly(),
  /** A captured place has none. */
  growth: growthSchema.readonly().optional(),
  garrison: z.array(squadSchema.readonly()).readonly(),
  /** The tiles of blight that it held. */
  stained: count,
});

/** A faction, as it was when one of its nodes was last seen. */
export const reportSchema = factionSchema
  .pick({ id: true, strength: true, intent: true, intentTicks: true })
  .extend({ tick: count });

const tiles = z.array(pointSchema).readonly();

/** The public figures that rest on hidden threats, so that a view cannot work them out. */
export const unseenSchema = z.object({
  /** What doom counts beyond the threats that the view holds. */
  intensity: z.int(),
  highThreats: z.int(),
  /** For each threat in sight, and then for all the rest of each faction. */
  hatching: z.array(z.object({ faction: id, threat: id.optional(), next: tiles, held: tiles })).readonly(),
});

export type Unseen = Readonly<z.infer<typeof unseenSchema>>;
