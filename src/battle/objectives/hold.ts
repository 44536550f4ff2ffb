import { wavesCleared, wavesToClear } from "../siege/score.ts";
import { type ObjectiveRule, wavesAreCleared, won } from "./rule.ts";

export const hold: ObjectiveRule = {
  guards: true,
  judge: (state) => (wavesAreCleared(state) ? won("all waves cleared") : undefined),
  progress: (state) => ({
    done: wavesCleared(state),
    of: wavesToClear(state) ?? wavesCleared(state),
    unit: "waves",
  }),
  places: ({ banner }) => [banner.tile],
};
