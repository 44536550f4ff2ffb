import { counted } from "../../core/words.ts";
import type { EntityId } from "../../overworld/store.ts";
import { spreaderKind } from "../../puzzle/spreader-kinds.ts";
import type { Briefing, CampaignMap } from "../briefing.ts";
import { sidesOf } from "../open-encounter.ts";
import { planPurge } from "./open.ts";
import { quickWash } from "./wash.ts";

/** What a commander would face in a purge, in a line. */
export function describePurge(map: CampaignMap, { node }: Briefing, commander: EntityId): string {
  const { recipe, party } = planPurge(map, sidesOf(map, { commander, node: node.id }));
  const kinds = recipe.spreaderTypes.map(
    (type) => spreaderKind(map.setup.content.spreaders, type).name ?? type,
  );
  const goal = recipe.goal === "spreaders" && recipe.spreaders > 0 ? ` of ${kinds.join(" and ")}` : "";
  return [
    `A purge${goal}, in ${counted(recipe.moves, "move")}.`,
    party?.wound && "Spreads wound your squads.",
    quickWash(map, node, commander)(recipe.moves).length > 0 && "A quick win washes more land.",
  ]
    .filter(Boolean)
    .join(" ");
}
