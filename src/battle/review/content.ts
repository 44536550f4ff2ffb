import { reviewTraitLists } from "../../army/review-traits.ts";
import type { Problem } from "../../core/problem.ts";
import { BATTLE_FILES, type BattleContent, siegeWaves } from "../content.ts";
import { reviewDrawnMap } from "./drawn-map.ts";
import { reviewCost, reviewStandIns } from "./mobs.ts";
import { reviewObjectives } from "./objectives.ts";
import { reviewWave } from "./waves.ts";

function* reviewLoot({ drops }: BattleContent["lootTables"][number]): Generator<Problem> {
  for (const [index, { least, most }] of drops.entries()) {
    if (least > most)
      yield {
        severity: "error",
        path: ["drops", index, "least"],
        message: `\`least\` (${least}) is above \`most\` (${most}).`,
      };
  }
}

/** `review` gives paths that start at the entry. */
function reviewEach<Entry>(
  file: string,
  entries: readonly Entry[],
  review: (entry: Entry) => Iterable<Problem>,
): Problem[] {
  return entries.flatMap((entry, index) =>
    [...review(entry)].map((problem) => ({ ...problem, file, path: [index, ...problem.path] })),
  );
}

/** What is legal and cannot work. Ids are taken to be resolved. */
export function reviewBattleContent(content: BattleContent): Problem[] {
  const noSiege: Problem = {
    severity: "warning",
    file: BATTLE_FILES.waves,
    path: [],
    message: "No wave is in the siege, so it is won at once. Add a wave.",
  };
  return [
    ...reviewEach(BATTLE_FILES.mobs, content.mobs, (mob) => [
      ...reviewCost(content, mob),
      ...reviewStandIns(content, mob),
    ]),
    ...reviewEach(BATTLE_FILES.waves, content.waves, (wave) => reviewWave(content, wave)),
    ...(siegeWaves(content).length === 0 ? [noSiege] : []),
    ...reviewEach(BATTLE_FILES.abilities, content.abilities, reviewTraitLists),
    ...reviewEach(BATTLE_FILES.lootTables, content.lootTables, reviewLoot),
    ...reviewEach(BATTLE_FILES.maps, content.maps, reviewDrawnMap),
    ...reviewObjectives(content),
  ];
}
