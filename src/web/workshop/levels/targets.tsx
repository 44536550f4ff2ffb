import { playableLevel } from "../../../content/check-draft.ts";
import { FILE } from "../../../content/pack-files.ts";
import { curveWinRate, USUAL_CURVE } from "../../../lab/targets/curve.ts";
import { type WantedRate, wantedOfLevel } from "../../../lab/targets/level-targets.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import { FileText } from "../pack/file-text.tsx";

export function targetOfLevel(draft: Draft, file: string): WantedRate | undefined {
  const checked = draft.checked.value;
  const level = playableLevel(checked, file);
  return level && wantedOfLevel(checked.targets, level);
}

/** The usual curve, over the draft's own levels. */
function firstTargets(draft: Draft): Uint8Array {
  const numbers = draft.checkNow().pack.levels.map(({ number }) => number);
  const first = numbers[0] ?? 1;
  const points = [first, Math.max(first + 1, ...numbers)].map((level) => ({
    level,
    winRate: Number(curveWinRate({ ...USUAL_CURVE, relief: undefined }, level).toFixed(2)),
  }));
  return new TextEncoder().encode(`${JSON.stringify({ curves: [{ ...USUAL_CURVE, points }] }, null, 2)}\n`);
}

/** A draft inherits no targets, so there is nothing to edit until it has a file of its own. */
export function TargetsEditor({ draft }: { draft: Draft }) {
  const file = draft.ownPath(FILE.targets.name);
  if (draft.files.value.has(file)) return <FileText draft={draft} file={file} />;
  return (
    <div class="row wrap">
      <p class="muted grow">An edited pack keeps only targets of its own, and this one has none yet.</p>
      <Button class="small" onPress={() => draft.put(file, firstTargets(draft))}>
        Set targets
      </Button>
    </div>
  );
}
