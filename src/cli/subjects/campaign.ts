import { Option } from "commander";
import { CAMPAIGN_BOT_NAMES, type CampaignBotName } from "../../bots/by-name.ts";
import { CAMPAIGN_SIZES, type CampaignOptions } from "../../campaign/setup.ts";
import { listed } from "../../content/wording.ts";
import { botOption, oneOf } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { nameAmong, nameFrom, type Subject } from "./subject.ts";

/** "nothing" is there so that a sweep can include the whole bot. */
const WITHOUT = ["build", "garrison", "nothing"] as const;

interface Options extends Pick<CampaignOptions, "size" | "difficulty"> {
  readonly bot: CampaignBotName;
  readonly without?: (typeof WITHOUT)[number];
}

export const campaignSubject: Subject<Options> = {
  kind: "campaign",
  summary: "bots play whole campaigns, and every encounter in them",
  defaultRuns: 40,
  examples: [
    "simulate campaign --pack my-pack --difficulty Hard --html report.html",
    "simulate campaign --set difficulty=Easy,Medium,Hard",
    "simulate campaign --runs 1000 --set without=nothing,build,garrison",
  ],
  options: () => [
    new Option("--size <size>", listed(CAMPAIGN_SIZES, "or"))
      .argParser(oneOf(CAMPAIGN_SIZES))
      .default("short", "short"),
    new Option("--difficulty <name>", "one of the pack's (default: the pack's default)"),
    new Option("--without <system>", "build or garrison: the greedy bot never does it").argParser(
      oneOf(WITHOUT),
    ),
    botOption(CAMPAIGN_BOT_NAMES),
  ],
  jobs(
    { levels: _levels, ids: _ids, hash: _hash, sources: _sources, ...content },
    { size, bot, seed, ...options },
    swept,
  ) {
    const { difficulties, defaultDifficulty } = content.overworld.difficulty;
    const names = difficulties.map(({ name }) => name);
    const difficulty = nameAmong(names, options.difficulty ?? defaultDifficulty, "difficulty");
    const without = options.without === "nothing" ? undefined : options.without;
    if (without && bot !== "greedy")
      throw new Failure(`--without changes the greedy bot, not the ${bot} one.`, 2);
    const name =
      nameFrom({ size, difficulty, without: without && `without ${without}` }, swept) || "campaign";
    return [{ name, job: { kind: "campaign", content, options: { size, difficulty }, bot, without, seed } }];
  },
};
