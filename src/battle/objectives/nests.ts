import { isNest } from "../fighter.ts";
import { type ObjectiveRule, objectiveOf, won } from "./rule.ts";

export const nests: ObjectiveRule = {
  guards: false,
  judge: ({ mobs }) => (mobs.some(isNest) ? undefined : won("nests destroyed")),
  progress({ setup, mobs }) {
    const of = objectiveOf(setup).nests;
    return { done: of - mobs.filter(isNest).length, of, unit: "nests" };
  },
  places: ({ mobs }) => mobs.filter(isNest).map(({ tile }) => tile),
};
