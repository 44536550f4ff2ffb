import { plainSquad } from "../../army/squad.ts";
import { PURGE_BOTS } from "../../bots/by-name.ts";
import { judgePuzzle } from "../../bots/skill/judge-puzzle.ts";
import { type PurgePlan, startPurge } from "../../campaign/purge/open.ts";
import { type Figures, partyOf, recipeFor } from "../../campaign/purge/terms.ts";
import { sumBy } from "../../core/numbers.ts";
import { createRandom } from "../../core/random.ts";
import { movesLeft } from "../../puzzle/queries.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PurgeJob } from "../job.ts";
import { botFor } from "../players/player.ts";
import { addToSeries, addToTable } from "../tally.ts";
import { gameTrial, type Trial } from "./trial.ts";

const UNMODIFIED: Figures = (_, base) => base;

const healthOf = (squads: readonly { health: number }[]) => sumBy(squads, ({ health }) => health);

export function purgeTrial({ content, intensity, spreader, team, level, ...player }: PurgeJob): Trial {
  const squads = team.map((role, id) => plainSquad(content.army, id, role, level));
  const plan: PurgePlan = {
    title: "Purge",
    recipe: recipeFor(content.campaign.purge, intensity, spreader, UNMODIFIED),
    party: partyOf(content, squads, UNMODIFIED),
  };
  return gameTrial({
    rules: { ...puzzleRules, start: (_, seed) => startPurge(content, plan, createRandom(seed)).state },
    setup: plan,
    bot: botFor(player, { rules: puzzleRules, bots: PURGE_BOTS, judge: judgePuzzle }),
    observe(state, tally) {
      let taken = 0;
      return {
        emit(event) {
          if (event.type === "spread") taken += event.births.length;
          if (event.type === "powered") addToTable(tally, "purges", "powers");
        },
        ended(won) {
          const health = healthOf(squads);
          addToSeries(tally, "cellsTaken", taken);
          addToTable(tally, "purges", "withSpread", Number(taken > 0));
          addToTable(tally, "purges", "health", health);
          addToTable(
            tally,
            "purges",
            "wounds",
            health - (state.party ? healthOf(state.party.allies) : health),
          );
          if (won) addToSeries(tally, "movesToSpare", movesLeft(state));
        },
      };
    },
  });
}
