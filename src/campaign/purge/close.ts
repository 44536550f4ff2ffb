import { NO_RESOURCES } from "../../army/resources.ts";
import { movesLeft } from "../../puzzle/queries.ts";
import { OUTCOMES, type PuzzleState } from "../../puzzle/state.ts";
import type { CampaignMap } from "../briefing.ts";
import type { Ending } from "../close-encounter.ts";
import type { Sides } from "../open-encounter.ts";
import { quickWash } from "./wash.ts";

export function purgeEnding(
  map: CampaignMap,
  purge: PuzzleState,
  { briefing, commander, squads }: Sides,
): Ending {
  const won = purge.outcome?.won ?? false;
  return {
    won,
    retreated: purge.outcome?.reason === OUTCOMES.gaveUp.reason,
    squads: squads.map((squad, index) => ({
      ...squad,
      health: purge.party?.allies[index]?.health ?? squad.health,
    })),
    mana: commander?.mana ?? 0,
    loot: NO_RESOURCES,
    payFactor: 1,
    washed: won ? quickWash(map, briefing.node, commander?.id)(movesLeft(purge)) : [],
  };
}
