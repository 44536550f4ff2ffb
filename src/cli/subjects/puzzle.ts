import { BOT_NAMES, type BotName } from "../../bots/by-name.ts";
import { botOption } from "../arguments.ts";
import type { Subject } from "./subject.ts";

export const puzzleSubject: Subject<{ bot: BotName }> = {
  kind: "puzzle",
  summary: "bots play each level",
  defaultRuns: 200,
  examples: [
    "simulate puzzle levels --html report.html",
    "simulate puzzle levels/level_07.json --set max_moves=15,20,25",
    "simulate puzzle levels/level_07.json --save-replay lost.json --run loss",
    "simulate puzzle levels --runs 1000 --expect 30%..98%",
  ],
  options: () => [botOption(BOT_NAMES)],
  jobs: ({ levels, spreaders }, { bot, seed }) =>
    levels.map((level) => ({
      name: level.name,
      job: { kind: "puzzle", content: { spreaders }, level, bot, seed },
    })),
};
