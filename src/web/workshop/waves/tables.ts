import { childOf, isJsonObject } from "../../../core/json.ts";
import type { TableKind } from "./entry-table.tsx";

export const MOB_TABLE: TableKind = {
  noun: "mob",
  idField: "mob_id",
  columns: [
    ["display_name", "Name"],
    ["faction", "Faction"],
    ["tier", "Tier"],
    ["max_health", "Health"],
    ["attack_damage", "Damage"],
    ["attack_range", "Range"],
    ["defense", "Defense"],
    ["movement", "Steps"],
    ["spawn_weight", "Weight"],
  ],
  fresh: (_, model = { mob_id: "new_mob", display_name: "New mob" }) => model,
};

export const WAVE_TABLE: TableKind = {
  noun: "wave",
  idField: "wave_id",
  columns: [
    ["display_name", "Name"],
    ["wave_number", "Number"],
    ["spawn_budget", "Budget"],
    ["min_mobs", "Fewest"],
    ["max_mobs", "Most"],
    ["difficulty_modifier", "Modifier"],
    ["spawn_pattern", "Pattern"],
  ],
  fresh(others, model) {
    const last = Math.max(0, ...others.map((other) => Number(childOf(other, "wave_number")) || 0));
    const wave = isJsonObject(model)
      ? model
      : { wave_id: "new_wave", display_name: "New wave", spawn_budget: 30 };
    return { ...wave, wave_number: last + 1 };
  },
};
