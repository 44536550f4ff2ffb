import type { Duty } from "../fighter.ts";
import type { BattleState } from "../state.ts";
import { type ObjectiveRule, won } from "./rule.ts";

const leads = ({ duty }: { readonly duty?: Duty }) => duty === "leader";

function isToCome({ stages, marks, waiting }: BattleState): boolean {
  return stages[0] === "unseen" || marks.some(leads) || waiting.some(leads);
}

/** The leader is the first mob of the first wave. One that rises again is not dead yet. */
export const leader: ObjectiveRule = {
  guards: false,
  judge: (state) => (state.mobs.some(leads) || isToCome(state) ? undefined : won("leader slain")),
  progress(state) {
    const mob = state.mobs.find(leads);
    const mark = state.marks.find(leads);
    const of = (mob?.profile ?? (mark && state.roster.mob(mark)))?.maxHealth ?? 1;
    const left = mob?.health ?? (isToCome(state) && !mark?.rising ? of : 0);
    return { done: of - left, of, unit: "health" };
  },
  places: ({ mobs, marks }) => [...mobs, ...marks].filter(leads).map(({ tile }) => tile),
};
