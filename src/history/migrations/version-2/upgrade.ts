import type { JsonObject } from "../../../core/json.ts";
import { editing, type Upgrade } from "../upgrade.ts";
import { upgradeBattle } from "./battle.ts";
import { upgradeChronicleEntry } from "./chronicle.ts";
import { upgradeWorld } from "./world.ts";

const RESPELLED = new Map([
  ["endRound", "end_round"],
  ["restoreMana", "restore_mana"],
  ["breakCamp", "break_camp"],
  ["give-up", "give_up"],
  ["add-spreader", "add_spreader"],
]);

/** A campaign wraps the actions of its encounters. */
function respell(action: JsonObject): JsonObject {
  return editing({ ...action, type: RESPELLED.get(String(action.type)) ?? action.type }, "action", respell);
}

/** Only a purge has a level. */
function upgradeEncounter(encounter: JsonObject): JsonObject {
  return encounter.level === undefined ? editing(encounter, "state", upgradeBattle) : encounter;
}

/** These names were free in version 1, so a file that has one is a level. */
const NEW_FILES = /^(blight|mutations|island_traits|story)\.json$/i;

function moveLevelAside(source: JsonObject): JsonObject {
  return NEW_FILES.test(String(source.file)) ? { ...source, file: `levels/${source.file}` } : source;
}

export const VERSION_2: Upgrade = {
  record: (stored) => ({ ...stored, madeBy: "0.1.0" }),
  action: respell,
  source: moveLevelAside,
  chronicleEntry: upgradeChronicleEntry,
  state: {
    battle: upgradeBattle,
    campaign: (state) => editing(editing(state, "world", upgradeWorld), "encounter", upgradeEncounter),
  },
};
