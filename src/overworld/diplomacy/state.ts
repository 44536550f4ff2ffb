import * as z from "zod";
import { resourcesSchema } from "../../army/resources.ts";
import { CAUSES, dispositionSchema } from "../files/diplomacy.ts";
import { entityIdSchema as id } from "../store.ts";

const count = z.int().min(0);

/** The tick at which it ends. */
const until = count;

const ultimatumSchema = z.object({
  until,
  price: resourcesSchema.readonly(),
  target: id,
  intensity: count.min(1),
});

/** How a faction stands with the player. Each has one where there is diplomacy, and none of it is hidden. */
export const relationSchema = z.object({
  id,
  disposition: dispositionSchema,
  /** What has moved it, summed by cause, the latest last. */
  shifts: z.array(z.object({ cause: z.enum(CAUSES), change: z.int() }).readonly()).readonly(),
  /** Deals made with it so far. */
  deals: count,
  allied: z.boolean(),
  truce: z.object({ until }).readonly().optional(),
  feud: z.object({ until, rival: id }).readonly().optional(),
  ultimatum: ultimatumSchema.readonly().optional(),
});

export type Ultimatum = Readonly<z.infer<typeof ultimatumSchema>>;
