import * as z from "zod";
import { skirmishSchema } from "../battle/skirmish.ts";
import { campaignOptionsSchema } from "../campaign/setup.ts";

export const scenarioSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("puzzle"), level: z.string() }),
  z.object({ kind: z.literal("battle"), skirmish: skirmishSchema }),
  z.object({ kind: z.literal("campaign"), options: campaignOptionsSchema }),
]);

/** Which game of a pack is played. With the pack and a seed, it fixes the opening position. */
export type Scenario = z.infer<typeof scenarioSchema>;

export type ScenarioOf<Kind extends Scenario["kind"]> = Extract<Scenario, { kind: Kind }>;
