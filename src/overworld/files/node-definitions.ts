import * as z from "zod";
import { NO_RESOURCES, resourcesSchema } from "../../army/resources.ts";
import { catalogue, decimal, idSchema, ref, whole, withoutEffect } from "../../core/fields.ts";

const colourSchema = z.object({
  r: whole(0, 255).describe("Red."),
  g: whole(0, 255).describe("Green."),
  b: whole(0, 255).describe("Blue."),
  a: whole(0, 255).default(255).describe("Opacity."),
});

const radiusSchema = whole(0, 100);

const nodeDefinitionSchema = z.object({
  id: idSchema.describe("How other files name this node type."),
  category: z
    .enum(["threat", "settlement", "fortress"])
    .describe("Factions own threats. Settlements and fortresses are places that the player can hold."),
  displayName: z.string().optional().describe("Shown to the player. Left out, it is the default node's."),
  color: colourSchema.optional().describe("Its colour on the map. Left out, it is the default node's."),
  overworld: z
    .object({
      baseGrowthRate: decimal(0, 1).default(0).describe("A threat's progress a turn. At 1 it gains a level."),
      baseRadius: radiusSchema.optional().describe("Reach of its influence. A threat adds its intensity."),
      canSpawnChildren: z.boolean().default(false).describe("Whether a threat breeds others as it grows."),
    })
    .default({ baseGrowthRate: 0, canSpawnChildren: false })
    .describe("How it behaves on the map."),
  factionId: ref("factions").optional().describe("The faction that spawns this threat."),
  cost: resourcesSchema
    .default(NO_RESOURCES)
    .describe("What the player pays to build the place, or a faction to spawn the threat."),
});

export const nodeDefinitionsFileSchema = z
  .object({
    nodeCategories: withoutEffect("The categories are fixed: threat, settlement and fortress."),
    nodes: catalogue(
      { name: "nodes", noun: "node type", idField: "id" },
      z.array(nodeDefinitionSchema).min(1).max(500),
    ).describe("Every type of threat and place."),
    defaultNode: z
      .object({
        displayName: z.string().describe("The name of a node type that gives none."),
        color: colourSchema.describe("The colour of a node type that gives none."),
        overworld: z
          .object({ baseRadius: radiusSchema.describe("The radius of a threat that gives none.") })
          .describe("How it behaves on the map."),
      })
      .describe("Fills in what a node type leaves out."),
  })
  .describe("The types of threat and place on the overworld.");

export type NodeDefinitionsFile = z.infer<typeof nodeDefinitionsFileSchema>;
export type NodeDefinition = z.infer<typeof nodeDefinitionSchema>;
