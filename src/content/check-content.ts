import { reviewArmy } from "../army/review.ts";
import { reviewBattleContent } from "../battle/review/content.ts";
import { type CampaignContent, reviewCampaignContent } from "../campaign/content.ts";
import type { Problem } from "../core/problem.ts";
import { reviewOverworldContent } from "../overworld/content.ts";
import { reviewSpreaders, type SpreadersFile } from "../puzzle/spreader-kinds.ts";
import { fileDiagnostic, isError, type JsonPath } from "./diagnostic.ts";
import { childOf } from "./json/json-node.ts";
import type { Merge } from "./merge/merge.ts";
import type { Files } from "./pack.ts";
import { FILE, type PackFile, packFileAt } from "./pack-files.ts";
import { reviewFigures, reviewIcons, reviewSprites } from "./pictures.ts";
import { placeProblem } from "./place-problem.ts";
import { conform } from "./schema/conform.ts";

/** Some files that one review reads together. */
class Group {
  readonly #merge: Merge;
  readonly #faults: { file: PackFile; path: JsonPath }[] = [];

  constructor(merge: Merge) {
    this.#merge = merge;
  }

  read<Value>(file: PackFile<Value>): Value | undefined {
    const { documents, report } = this.#merge;
    const root = documents.roots.get(file);
    if (!documents.roots.has(file))
      report.addAll([fileDiagnostic("error", file.name, "The base pack lacks this.")]);
    const { value, faults = [] } = root ? conform(root, file, report) : {};
    for (const path of faults) this.#faults.push({ file, path });
    return value;
  }

  /** Reads a list, and marks the entries that were borrowed. */
  readMarked<Entry>(file: PackFile<Entry[]>): Entry[] | undefined {
    const { documents, borrowed } = this.#merge;
    return this.read(file)?.map((entry, index) => {
      const node = childOf(documents.roots.get(file), index);
      return node && borrowed.has(node) ? { ...entry, borrowed: true } : entry;
    });
  }

  /** Defaults stand in for faulty fields, so this keeps only what cannot be their doing. */
  place(problems: readonly Problem[]): void {
    const { documents, report } = this.#merge;
    for (const problem of problems) {
      const file = packFileAt(problem.file ?? "");
      const root = file && documents.roots.get(file);
      const apart = this.#faults.every((fault) => fault.file === file && fault.path[0] !== problem.path[0]);
      if (!apart || (this.#faults.length > 0 && !isError(problem))) continue;
      if (root) placeProblem(this.#merge, root, problem);
      else report.addAll([fileDiagnostic(problem.severity, problem.file ?? "", problem.message)]);
    }
  }
}

function checkBattle(merge: Merge, pictures: Files): CampaignContent["battle"] | undefined {
  const group = new Group(merge);
  const [mobs, waves] = [group.readMarked(FILE.mobs), group.readMarked(FILE.waves)];
  const [abilities, lootTables] = [group.read(FILE.abilities), group.read(FILE.lootTables)];
  const settings = group.read(FILE.battle);
  if (!mobs || !waves || !abilities || !lootTables || !settings) return undefined;
  const battle = { mobs, waves, abilities, lootTables, settings };
  if (merge.unresolved.size === 0)
    group.place([...reviewBattleContent(battle), ...reviewSprites(pictures, mobs), ...reviewFigures(mobs)]);
  return battle;
}

function checkOverworld(merge: Merge): CampaignContent["overworld"] | undefined {
  const group = new Group(merge);
  const [nodes, encounters] = [group.read(FILE.nodes), group.read(FILE.encounters)];
  const [config, influence] = [group.read(FILE.overworld), group.read(FILE.influence)];
  const difficulty = group.read(FILE.difficulty);
  if (!nodes || !encounters || !config || !influence || !difficulty) return undefined;
  const overworld = { nodes, encounters, config, influence, difficulty };
  group.place(reviewOverworldContent(overworld));
  return overworld;
}

export function checkSpreaders(merge: Merge): SpreadersFile {
  const group = new Group(merge);
  const spreaders = group.read(FILE.spreaders) ?? { kinds: [] };
  group.place(reviewSpreaders(spreaders));
  return spreaders;
}

/** Holds every file to its schema and has each engine review its own. One broken part stops no other. */
export function checkContent(
  merge: Merge,
  spreaders: SpreadersFile,
  pictures: Files,
): CampaignContent | undefined {
  const battle = checkBattle(merge, pictures);
  const overworld = checkOverworld(merge);
  const group = new Group(merge);
  const [units, spells, campaign] = [
    group.read(FILE.units),
    group.read(FILE.spells),
    group.read(FILE.campaign),
  ];
  if (!battle || !overworld || !units || !spells || !campaign || merge.report.hasErrors()) return undefined;
  const content = { army: { ...units, ...spells }, spreaders, battle, overworld, campaign };
  group.place([...reviewArmy(content.army), ...reviewCampaignContent(content), ...reviewIcons(campaign)]);
  return content;
}
