import type { JsonObject } from "../../../core/json.ts";
import { editing } from "../upgrade.ts";

function listStatuses({ warded, weakened, ...fighter }: JsonObject): JsonObject {
  const ward = warded ? [{ name: "warded", strength: 1 }] : [];
  const weakness = weakened ? [{ name: "weakened", strength: weakened }] : [];
  return { ...fighter, statuses: [...ward, ...weakness] };
}

/** Version 1 gave the banner and the squads a field for each status. */
export function upgradeBattle(state: JsonObject): JsonObject {
  return editing(editing(state, "banner", listStatuses), "squads", listStatuses);
}
