import { ICON_NAMES } from "../../../content/art-names.ts";
import type { Pack } from "../../../content/pack.ts";
import { HEADS } from "../../figures/heads.ts";
import { WEAPONS } from "../../figures/weapons.ts";
import { MATERIAL_NAMES } from "../../puzzle/art/obstacles.ts";
import type { Suggest } from "./new-values.ts";
import type { Place } from "./place.ts";

/** The names that a field of text is likely to want. Any other may still be typed. */
function namesFor({ battle, overworld, spreaders }: Pack, field: string): readonly string[] {
  switch (field) {
    case "faction":
    case "factionId":
    case "defaultFaction":
    case "preferredFactions":
      return Object.keys(overworld.encounters.factions);
    case "abilities":
      return battle.abilities.map(({ id }) => id);
    case "loot_table":
      return battle.lootTables.map(({ id }) => id);
    case "specific_mobs":
      return battle.mobs.map(({ mob_id }) => mob_id);
    case "waves":
    case "bossWave":
      return battle.waves.map(({ wave_id }) => wave_id);
    case "nodeType":
    case "homeType":
      return overworld.nodes.nodes.map(({ id }) => id);
    case "strategy":
      return Object.keys(overworld.config.strategyBonuses);
    case "spreader_type":
    case "spreaderTypes":
    case "into":
      return spreaders.kinds.map(({ id }) => id);
    case "unmovable_type":
      return MATERIAL_NAMES;
    case "theme":
      return ["modern", "legacy"];
    case "head":
      return [...HEADS.keys()];
    case "weapon":
      return [...WEAPONS.keys()];
    case "icon":
      return ICON_NAMES;
    default:
      return [];
  }
}

export function suggestionsAt({ pack }: Place): Suggest {
  return (field) => namesFor(pack, field);
}
