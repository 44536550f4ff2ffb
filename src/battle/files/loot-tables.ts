import * as z from "zod";
import { NO_RESOURCES, plus, RESOURCES, type Resources } from "../../army/resources.ts";
import { catalogue, decimal, idSchema, whole } from "../../core/fields.ts";
import { between, chance, type Random } from "../../core/random.ts";

const dropSchema = z.object({
  resource: z.enum(RESOURCES).describe("What is dropped."),
  chance: decimal(0, 1).default(1).describe("How often, from 0 to 1."),
  least: whole(0, 10_000).describe("The smallest amount."),
  most: whole(0, 10_000).describe("The largest amount."),
});

const lootTableSchema = z.object({
  id: idSchema.describe("How mobs name this table."),
  drops: z.array(dropSchema).max(20).describe("Each is rolled on its own, when the mob spawns."),
});

export const lootTablesFileSchema = catalogue(
  { name: "lootTables", noun: "loot table", idField: "id" },
  z.array(lootTableSchema).max(1000),
).describe("What mobs carry.");

export type LootTable = z.infer<typeof lootTableSchema>;

export function rollLoot(table: LootTable | undefined, random: Random): Resources {
  let loot = NO_RESOURCES;
  for (const drop of table?.drops ?? []) {
    if (!chance(random, drop.chance)) continue;
    loot = plus(loot, { [drop.resource]: between(random, drop.least, drop.most) });
  }
  return loot;
}
