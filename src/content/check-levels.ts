import { compareText } from "../core/order.ts";
import { checkLevel, type Level } from "../puzzle/level.ts";
import type { SpreadersFile } from "../puzzle/spreader-kinds.ts";
import { isError } from "./diagnostic.ts";
import { childOf, type JsonNode } from "./json/json-node.ts";
import type { Merge } from "./merge/merge.ts";
import type { Files } from "./pack.ts";
import { LEVEL_FILE } from "./pack-files.ts";
import { reviewTextures } from "./pictures.ts";
import { placeProblem } from "./place-problem.ts";
import { conform } from "./schema/conform.ts";
import { quoted } from "./wording.ts";

export function checkLevels(merge: Merge, spreaders: SpreadersFile, pictures: Files): Level[] {
  const levels: Level[] = [];
  const numbered = new Map<JsonNode["value"], string>();
  for (const [name, root] of merge.documents.levels) {
    if (!root) continue;
    const { value: file, faults } = conform(root, LEVEL_FILE, merge.report);
    if (!file) continue;
    const { level, problems } = checkLevel(file, name, spreaders);
    if (level) levels.push(level);
    // Stored content does without a level that cannot be played, so that its other games still open.
    if (!merge.reviewed) continue;
    // A default stands in for each faulty field, so a warning might be about the default.
    const sure =
      faults.length > 0 ? problems.filter(isError) : [...problems, ...reviewTextures(pictures, file)];
    for (const problem of sure) placeProblem(merge, root, problem);

    const number = childOf(root, "level_number");
    const twin = number && numbered.get(number.value);
    if (twin) merge.report.addAt("note", number, `${quoted(twin)} has this number too, so they go by name.`);
    else if (number) numbered.set(number.value, name);
  }
  return levels.sort((first, second) => first.number - second.number || compareText(first.name, second.name));
}
