import { BOT_NAMES, type BotName } from "../../bots/by-name.ts";
import { type PlayerOptions, playerOf, playerOptions } from "./player.ts";
import type { Subject } from "./subject.ts";

export const puzzleSubject: Subject<PlayerOptions<BotName>> = {
  kind: "puzzle",
  summary: "bots play each level",
  defaultRuns: 200,
  examples: [
    "simulate puzzle levels --html report.html",
    "simulate puzzle levels/level_07.json --set max_moves=15,20,25",
    "simulate puzzle levels/level_07.json --save-replay lost.json --run loss",
    "simulate puzzle levels --set skill=0.25,0.5,1",
    "simulate puzzle levels --bot ./mine.js",
    "simulate puzzle levels --runs 1000 --expect 30%..98%",
  ],
  options: () => playerOptions(BOT_NAMES),
  jobs: ({ levels, spreaders }, options) =>
    levels.map((level) => ({
      name: level.name,
      job: { kind: "puzzle", content: { spreaders }, level, ...playerOf(options), seed: options.seed },
    })),
};
