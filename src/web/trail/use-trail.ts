import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Pack } from "../../content/pack.ts";
import { PROGRESS_FORMAT, type Trail } from "../../history/progress.ts";
import { trailOf, withTrail } from "../../history/which-trail.ts";
import { useStored } from "../storage/use-stored.ts";

export interface KeptTrail {
  readonly trail: Trail;
  change(edit: (trail: Trail) => Trail): void;
}

/** The player's progress along this pack's trail. Nothing until it has been read. */
export function useTrail(pack: Pack): KeptTrail | undefined {
  const stored = useStored(PROGRESS_FORMAT, { trails: [] });
  const trail = useMemo(() => stored && trailOf(stored.value, pack), [stored?.value, pack]);
  // A booster that wins the level makes two changes between renders.
  const latest = useRef(stored?.value);
  latest.current ??= stored?.value;

  function change(edit: (trail: Trail) => Trail): void {
    if (!latest.current) return;
    const next = withTrail(latest.current, edit(trailOf(latest.current, pack)));
    if (JSON.stringify(next) === JSON.stringify(latest.current)) return;
    latest.current = next;
    stored?.save(next);
  }

  const begun = Boolean(trail?.wins.length);
  useEffect(() => {
    if (begun) change((unchanged) => unchanged);
  }, [pack, begun]);

  return trail && { trail, change };
}
