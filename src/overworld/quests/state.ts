import * as z from "zod";
import { pointSchema } from "../../core/grid.ts";
import { rewardSchema } from "../components.ts";
import { entityIdSchema as id } from "../store.ts";

/** It keeps its own words, since what they name may be gone when they are read. */
export const questSchema = z.object({
  /** Its id in `quests.json`. */
  template: z.string(),
  name: z.string(),
  text: z.string(),
  /** Where the map marks it. */
  at: pointSchema,
  /** The node to win at, hold or reach. A seat that is sought is not named. */
  target: z.object({ id, name: z.string() }).readonly().optional(),
  /** The place that asks. */
  place: id.optional(),
  /** The faction that asks, or whose seat is sought. */
  faction: id.optional(),
  raid: id.optional(),
  /** The last turn on which it can be done. */
  lastTurn: z.int().min(1),
  /** Without one, the place that asks joins the player. */
  reward: rewardSchema.readonly().optional(),
});

export type Quest = Readonly<z.infer<typeof questSchema>>;
