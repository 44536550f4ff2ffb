import { reviewArmy } from "../army/review.ts";
import { isPlain } from "../army/squad.ts";
import { reviewBattleContent } from "../battle/review/content.ts";
import { type CampaignContent, reviewCampaignContent } from "../campaign/content.ts";
import { creepKindsOf } from "../campaign/creep-kinds.ts";
import type { Problem } from "../core/problem.ts";
import { reviewOverworldContent } from "../overworld/content.ts";
import type { Level } from "../puzzle/level.ts";
import { reviewSpreaders } from "../puzzle/spreader-kinds.ts";
import { checkLevels } from "./check-levels.ts";
import { fileDiagnostic, isError, type JsonPath } from "./diagnostic.ts";
import { childOf } from "./json/json-node.ts";
import type { Merge } from "./merge/merge.ts";
import type { Files } from "./pack.ts";
import { FILE, PARTS, type PackFile, packFileAt } from "./pack-files.ts";
import { reviewArmyArt, reviewFigures, reviewIcons, reviewSprites } from "./pictures.ts";
import { placeProblem } from "./place-problem.ts";
import { conform } from "./schema/conform.ts";

type FilesOf<Values> = { readonly [Key in keyof Values]: PackFile<Values[Key]> };

function isWhole<Values>(values: Partial<Values>): values is Values {
  return Object.values(values).every((value) => value !== undefined);
}

/** Some files that one review reads together. */
class FileGroup {
  readonly #merge: Merge;
  readonly #faults: { file: PackFile; path: JsonPath }[] = [];

  constructor(merge: Merge) {
    this.#merge = merge;
  }

  #readFile<Value>(file: PackFile<Value>): Value | undefined {
    const { documents, report } = this.#merge;
    const root = documents.roots.get(file);
    if (!documents.roots.has(file))
      report.addAll([fileDiagnostic("error", file.name, "The base pack lacks this.")]);
    const { value, faults = [] } = root ? conform(root, file, report) : {};
    for (const path of faults) this.#faults.push({ file, path });
    return value;
  }

  /** Holds each file to its schema. Gives nothing when one is too broken to have a value. */
  read<Values>(files: FilesOf<Values>): Values | undefined {
    const values: Partial<Values> = {};
    for (const key in files) values[key] = this.#readFile(files[key]);
    return isWhole(values) ? values : undefined;
  }

  /** Defaults stand in for faulty fields, so this keeps only the problems that cannot be their doing. */
  review(findProblems: () => readonly Problem[]): void {
    const { documents, report, reviewed } = this.#merge;
    for (const problem of reviewed ? findProblems() : []) {
      const file = packFileAt(problem.file ?? "");
      const root = file && documents.roots.get(file);
      const apart = this.#faults.every((fault) => fault.file === file && fault.path[0] !== problem.path[0]);
      if (!apart || (this.#faults.length > 0 && !isError(problem))) continue;
      if (root) placeProblem(this.#merge, root, problem);
      else report.addAll([fileDiagnostic(problem.severity, problem.file ?? "", problem.message)]);
    }
  }
}

/** One that the pack `needs` for itself counts as its own. */
function markBorrowed<Entry>(
  { documents, borrowed }: Merge,
  file: PackFile,
  entries: Entry[],
  field?: string,
  needs?: (entry: Entry) => boolean,
): Entry[] {
  const root = documents.roots.get(file);
  const list = field === undefined ? root : childOf(root, field);
  return entries.map((entry, index) => {
    const node = childOf(list, index);
    return node && borrowed.has(node) && !needs?.(entry) ? { ...entry, borrowed: true } : entry;
  });
}

function checkBattle(merge: Merge, pictures: Files): CampaignContent["battle"] | undefined {
  const group = new FileGroup(merge);
  const files = group.read(PARTS.battle);
  if (!files) return undefined;
  const mobs = markBorrowed(merge, FILE.mobs, files.mobs);
  const battle = { ...files, mobs, waves: markBorrowed(merge, FILE.waves, files.waves) };
  if (merge.unresolved.size === 0)
    group.review(() => [
      ...reviewBattleContent(battle),
      ...reviewSprites(pictures, mobs),
      ...reviewFigures(mobs),
    ]);
  return battle;
}

function checkOverworld(merge: Merge): CampaignContent["overworld"] | undefined {
  const group = new FileGroup(merge);
  const overworld = group.read(PARTS.overworld);
  if (overworld) group.review(() => reviewOverworldContent(overworld));
  return overworld;
}

function checkPuzzle(merge: Merge) {
  const group = new FileGroup(merge);
  const puzzle = group.read(PARTS.puzzle);
  if (puzzle) group.review(() => reviewSpreaders(puzzle.spreaders));
  return puzzle;
}

/** Holds every file to its schema and has each engine review its own. One broken part stops no other. */
export function checkContent(merge: Merge, pictures: Files): { content?: CampaignContent; levels: Level[] } {
  const puzzle = checkPuzzle(merge);
  const battle = checkBattle(merge, pictures);
  const overworld = checkOverworld(merge);
  const group = new FileGroup(merge);
  const [army, campaign] = [group.read(PARTS.army), group.read(PARTS.campaign)];
  const sound = !merge.report.hasErrors();
  const levels = checkLevels(merge, puzzle?.spreaders ?? { kinds: [] }, pictures);
  if (!puzzle || !battle || !overworld || !army || !campaign || !sound) return { levels };
  const { units, spells, ...others } = army;
  const content = {
    army: {
      ...units,
      ...spells,
      ...others,
      units: markBorrowed(merge, FILE.units, units.units, "units", ({ id }) => isPlain(units, id)),
      spells: markBorrowed(merge, FILE.spells, spells.spells, "spells", ({ id }) =>
        campaign.campaign.start.spells.includes(id),
      ),
    },
    ...puzzle,
    battle: { ...battle, creepKinds: creepKindsOf(overworld, puzzle.spreaders) },
    overworld,
    ...campaign,
  };
  group.review(() => [
    ...reviewArmy(content.army),
    ...reviewCampaignContent(content),
    ...reviewIcons(content.campaign),
    ...reviewArmyArt(content),
  ]);
  return { content, levels };
}
