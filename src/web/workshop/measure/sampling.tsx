import { seedSchema } from "../../../core/random.ts";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";

/** The first is the command's default, as is seed 1, so that the figures equal those of `encroach simulate`. */
const RUNS = [200, 1000, 5000] as const;

/** A seed as it was typed. Anything else is seed 1. */
export function seedOf(typed: string | undefined): number {
  return seedSchema.safeParse(typed?.trim() ? Number(typed) : undefined).data ?? 1;
}

export function samplingOf(draft: Draft): { runs: number; seed: number } {
  return { runs: draft.selected("runs", RUNS) ?? RUNS[0], seed: seedOf(draft.selection.value.seed) };
}

/** Keeps what is typed in the draft's selection, under `name`. */
export function SeedInput({ draft, name, label }: { draft: Draft; name: string; label: string }) {
  const typed = draft.selection.value[name] ?? "1";
  const wrong = typed.trim() !== "" && Number(typed) !== seedOf(typed);
  return (
    <label class="row wrap workshop-setting">
      {label}
      <input
        inputMode="numeric"
        placeholder="1"
        value={typed}
        aria-invalid={wrong}
        onInput={(event) => draft.select({ [name]: event.currentTarget.value })}
      />
      {wrong && <span class="bad">Seeds run from 0 to 4294967295. Using 1.</span>}
    </label>
  );
}

export function Sampling({ draft }: { draft: Draft }) {
  return (
    <div class="row wrap between">
      <Select label="Runs" choices={RUNS} value={samplingOf(draft).runs} onChoose={draft.chooser("runs")} />
      <SeedInput draft={draft} name="seed" label="Seed" />
    </div>
  );
}
