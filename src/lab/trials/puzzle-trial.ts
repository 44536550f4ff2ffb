import { PUZZLE_BOTS } from "../../bots/by-name.ts";
import { judgePuzzle } from "../../bots/skill/judge-puzzle.ts";
import { indexOf } from "../../core/grid.ts";
import { movesLeft, spreaderCells, spreaderCount } from "../../puzzle/queries.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { PuzzleJob } from "../job.ts";
import { botFor } from "../players/player.ts";
import { addTo, addToSeries, addToTable, emptyTally, openSeries } from "../tally.ts";
import { gameTrial, type Trial } from "./trial.ts";

function levelTrial({ content, level, heatMap, ...player }: PuzzleJob): Trial {
  return gameTrial({
    rules: puzzleRules,
    // The bonus comes after a win, and changes nothing that is measured here.
    setup: puzzleSetup(level, content.spreaders, { bonus: false }),
    bot: botFor(player, { rules: puzzleRules, bots: PUZZLE_BOTS, judge: judgePuzzle }),
    observe(state, tally) {
      const countMovesToSpare = (won: boolean) => {
        if (won) addToSeries(tally, "movesToSpare", movesLeft(state));
      };
      if (spreaderCount(state) === 0) return { ended: countMovesToSpare };

      const byMove = openSeries(tally, "spreadersByMove");
      const reached = new Set<number>();
      const countSpreaders = () => {
        addTo(byMove, state.movesUsed, spreaderCount(state));
        if (heatMap) for (const cell of spreaderCells(state)) reached.add(indexOf(level, cell));
      };
      countSpreaders();
      return {
        played: countSpreaders,
        ended(won) {
          countMovesToSpare(won);
          for (const cell of reached) addToSeries(tally, "spreadersByCell", cell);
        },
      };
    },
  });
}

export function puzzleTrial(job: PuzzleJob): Trial {
  const trial = levelTrial(job);
  if (!job.againstRandom) return trial;
  const atRandom = levelTrial({ ...job, bot: "random", skill: undefined, heatMap: false });
  const unused = emptyTally();
  return (seed, tally, record) => {
    addToTable(tally, "randomPlay", "wins", Number(atRandom(seed, unused)));
    return trial(seed, tally, record);
  };
}
