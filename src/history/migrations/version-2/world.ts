import * as z from "zod";
import type { JsonObject } from "../../../core/json.ts";
import { editing } from "../upgrade.ts";

const [PLAYER, NEUTRAL] = [-2, -1];

const OWNERS = new Map([
  ["player", PLAYER],
  ["neutral", NEUTRAL],
]);

const row = z.object({ id: z.int() });

const worldSchema = z.object({
  factions: z.array(row),
  commanders: z.array(row.extend({ hasFought: z.boolean() })),
  rosters: z.array(row.extend({ squads: z.array(row) })),
});

/** Owners become sides, and the squads of a commander who has fought are tired. */
export function upgradeWorld(world: JsonObject): JsonObject {
  const { factions, commanders, rosters } = worldSchema.parse(world);
  const towards = (stance: string, sides: readonly { id: number }[]) =>
    sides.map(({ id }) => ({ side: id, stance }));
  const fought = rosters.filter((roster) =>
    commanders.some(({ id, hasFought }) => id === roster.id && hasFought),
  );
  return {
    ...editing(world, "nodes", (node) => ({ ...node, owner: OWNERS.get(String(node.owner)) ?? node.owner })),
    sides: [
      { id: PLAYER, stances: towards("hostile", factions) },
      { id: NEUTRAL, stances: [] },
      ...factions.map(({ id }) => {
        const rivals = factions.filter((other) => other.id !== id);
        return { id, stances: [...towards("hostile", [{ id: PLAYER }]), ...towards("rival", rivals)] };
      }),
    ],
    fatigue: fought.flatMap(({ squads }) => squads).sort((first, second) => first.id - second.id),
  };
}
