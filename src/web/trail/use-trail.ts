import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Pack } from "../../content/pack.ts";
import { PROGRESS_FORMAT, type Progress, type Trail } from "../../history/progress.ts";
import { formatStored, parseStored } from "../../history/stored-format.ts";
import { trailOf, withTrail } from "../../history/which-trail.ts";
import { useApp } from "../app/context.ts";

export interface KeptTrail {
  readonly trail: Trail;
  change(edit: (trail: Trail) => Trail): void;
}

/** The player's progress along this pack's trail. Nothing until it has been read. */
export function useTrail(pack: Pack): KeptTrail | undefined {
  const { store } = useApp();
  // A signal, because a booster that wins the level makes two changes between renders.
  const progress = useSignal<Progress | undefined>(undefined);
  const trail = useMemo(() => progress.value && trailOf(progress.value, pack), [progress.value, pack]);
  useEffect(() => {
    void store
      .readToContinue(PROGRESS_FORMAT.kind, (text) => parseStored(PROGRESS_FORMAT, text))
      .then((kept) => {
        progress.value = kept ?? { trails: [] };
      });
  }, []);

  function change(edit: (trail: Trail) => Trail): void {
    const before = progress.peek();
    const next = before && withTrail(before, edit(trailOf(before, pack)));
    if (!next || JSON.stringify(next) === JSON.stringify(before)) return;
    progress.value = next;
    void store.write(PROGRESS_FORMAT.kind, formatStored(PROGRESS_FORMAT, next));
  }

  const begun = Boolean(trail?.wins.length);
  useEffect(() => {
    if (begun) change((unchanged) => unchanged);
  }, [pack, begun]);

  return trail && { trail, change };
}
