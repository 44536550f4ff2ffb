import { type ObjectiveRule, wavesAreCleared, won } from "./rule.ts";

export const hold: ObjectiveRule = {
  guards: true,
  judge: (state) => (wavesAreCleared(state) ? won("all waves cleared") : undefined),
  progress: ({ stages }) => ({
    done: stages.filter((stage) => stage === "completed").length,
    of: stages.length,
    unit: "waves",
  }),
  places: ({ banner }) => [banner.tile],
};
