import * as z from "zod";
import { pointSchema } from "../../core/grid.ts";
import { rewardSchema } from "../components.ts";
import { entityIdSchema as id } from "../store.ts";

/** A view holds only those that have been found. Its scene is drawn when it is explored. */
export const ruinSchema = z.object({ at: pointSchema, found: z.boolean() });

/** The scene that waits for an answer, with all that was drawn for it. */
export const openSceneSchema = z.object({
  /** In `scenes.json`. */
  id: z.string(),
  commander: id,
  threat: z.object({ id, name: z.string() }).readonly().optional(),
  faction: id.optional(),
  /** For each choice. */
  gifts: z.array(rewardSchema.readonly().nullable()).readonly(),
});

export type Ruin = Readonly<z.infer<typeof ruinSchema>>;
export type OpenScene = Readonly<z.infer<typeof openSceneSchema>>;
