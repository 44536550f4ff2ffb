import { LEVEL_FILE } from "../../../content/pack-files.ts";
import type { Draft } from "../draft/draft.ts";
import { fileNode } from "../forms/file-node.ts";
import { Fields, fieldsIn, OtherProblems } from "../forms/form.tsx";
import { Problems } from "../forms/problems.tsx";

/** The fields that are edited on the board. */
const DRAWN = ["layout", "grid_width", "grid_height"];
const GOALS = ["max_moves", "target_score", "num_tile_types", "collectible_target", "unmovable_target"];
const SPREADERS = [
  "spreader_target",
  "spreader_type",
  "spreader_grace_moves",
  "max_spreaders",
  "spreader_spread_limit",
];
const EVERY_FIELD = fieldsIn(LEVEL_FILE.shape);
const SECTIONS = [
  ["Moves and goals", GOALS],
  ["Spreaders", SPREADERS],
  ["Name and look", EVERY_FIELD.filter((name) => ![...DRAWN, ...GOALS, ...SPREADERS].includes(name))],
] as const;

export function LevelForm({ draft, file }: { draft: Draft; file: string }) {
  const node = fileNode(draft, LEVEL_FILE, file);
  if (!node) return null;
  return (
    <section class="panel stack workshop-scroll" aria-label="Settings">
      {/* Not under the board, where their coming and going would move it beneath the brush. */}
      <Problems problems={node.problems.filter(({ path }) => DRAWN.includes(String(path[0])))} />
      {SECTIONS.map(([title, fields]) => (
        <div key={title} class="stack levels-fields">
          <h2 class="heading">{title}</h2>
          <Fields node={node} only={fields} />
        </div>
      ))}
      <OtherProblems node={node} fields={EVERY_FIELD} />
    </section>
  );
}
