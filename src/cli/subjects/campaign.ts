import { InvalidArgumentError, Option } from "commander";
import { CAMPAIGN_BOT_NAMES, type CampaignBotName } from "../../bots/by-name.ts";
import { SYSTEMS } from "../../bots/campaign/greedy-bot.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import { CAMPAIGN_SIZES, type CampaignOptions } from "../../campaign/setup.ts";
import { listed } from "../../content/wording.ts";
import { counted } from "../../core/words.ts";
import { campaignContentOf } from "../../lab/job.ts";
import { factionTypesOf, type Victory } from "../../overworld/setup.ts";
import { oneOf, wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { difficultyAsked, ladderOption } from "./ladder.ts";
import { type PlayerOptions, playerOf, playerOptions } from "./player.ts";
import { nameAmong, nameFrom, type Subject } from "./subject.ts";

/** "nothing" is there so that a sweep can include the whole bot. */
const WITHOUT = [...SYSTEMS, "nothing"] as const;

interface Options
  extends Pick<CampaignOptions, "size" | "difficulty" | "trait" | "ladder">,
    PlayerOptions<CampaignBotName> {
  readonly faction?: readonly string[];
  readonly commanders?: readonly string[];
  readonly favour?: readonly string[];
  readonly survive?: number;
  readonly defeat?: string;
  readonly without?: (typeof WITHOUT)[number];
}

const MAX_FACTIONS = 4;

/** Given twice, the option adds up. */
function parseNames(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(/[,+]/).map((name) => name.trim())];
}

function parseFactions(text: string, earlier?: readonly string[]): string[] {
  const names = parseNames(text, earlier);
  if (names.length <= MAX_FACTIONS) return names;
  throw new InvalidArgumentError(`At most ${MAX_FACTIONS} factions take part.`);
}

function victoryOf({ survive, defeat }: Options, factions: readonly string[]): Victory | undefined {
  if (survive !== undefined && defeat !== undefined) {
    throw new Failure("A campaign has one added victory: give --survive or --defeat, not both.", 2);
  }
  if (survive !== undefined) return { kind: "survive", turns: survive };
  return defeat === undefined
    ? undefined
    : { kind: "defeat", faction: nameAmong(factions, defeat, "faction") };
}

function idsAmong(entries: readonly { id: string }[], typed: readonly string[] | undefined, what: string) {
  const ids = entries.map(({ id }) => id);
  return typed && [...new Set(typed.map((id) => nameAmong(ids, id, what)))];
}

/** Who leads the army, and what the bot builds it from. */
function buildOf({ army, overworld, campaign }: CampaignContent, options: Options) {
  const commanders = idsAmong(overworld.commanders, options.commanders, "commander");
  if (commanders && commanders.length > campaign.start.commanders)
    throw new Failure(`A campaign starts with ${counted(campaign.start.commanders, "commander")}.`, 2);
  const items = [
    ...army.units,
    ...army.spells,
    ...(army.perks ?? []),
    ...overworld.relics,
    ...overworld.commanders,
  ];
  const favour = idsAmong(items, options.favour, "unit, spell, perk, relic or commander");
  if (favour && options.bot !== "greedy")
    throw new Failure("--favour changes the greedy bot, and no other.", 2);
  return { commanders, favour };
}

export const campaignSubject: Subject<Options> = {
  kind: "campaign",
  summary: "bots play whole campaigns, and every encounter in them",
  defaultRuns: 40,
  examples: [
    "simulate campaign --pack my-pack --difficulty Hard --html report.html",
    "simulate campaign --set difficulty=Easy,Medium,Hard",
    "simulate campaign --survive 30 --skill 0.7 --save-journey lost.json --run loss",
    "simulate campaign --runs 1000 --set without=nothing,build,relics,perks",
  ],
  options: () => [
    new Option("--size <size>", listed(CAMPAIGN_SIZES, "or"))
      .argParser(oneOf(CAMPAIGN_SIZES))
      .default("short", "short"),
    new Option("--difficulty <name>", "one of the pack's (default: the pack's default)"),
    ladderOption(),
    new Option("--faction <names>", "factions that take part (default: drawn by seed)").argParser(
      parseFactions,
    ),
    new Option("--trait <id>", "the island's trait (default: drawn by seed)"),
    new Option("--survive <turns>", "also win by holding out this long").argParser(wholeNumber(1, 10_000)),
    new Option("--defeat <faction>", "also win by defeating this faction"),
    new Option("--commanders <ids>", "those who start, as a+b (default: drawn by seed)").argParser(
      parseNames,
    ),
    new Option("--without <system>", `what the greedy bot leaves alone: ${SYSTEMS.join(", ")}`).argParser(
      oneOf(WITHOUT),
    ),
    new Option(
      "--favour <ids>",
      "units, spells, perks and relics that the greedy bot goes for, as a+b",
    ).argParser(parseNames),
    ...playerOptions(CAMPAIGN_BOT_NAMES),
  ],
  jobs(pack, options, swept) {
    const content = campaignContentOf(pack);
    const { size, seed } = options;
    const { difficulties, defaultDifficulty } = content.overworld.difficulty;
    const names = difficulties.map(({ name }) => name);
    const difficulty = nameAmong(names, difficultyAsked(content, options) ?? defaultDifficulty, "difficulty");
    const without = options.without === "nothing" ? undefined : options.without;
    if (without && options.bot !== "greedy")
      throw new Failure("--without changes the greedy bot, and no other.", 2);
    const known = factionTypesOf(content.overworld, content.campaign).map(({ name }) => name);
    const victory = victoryOf(options, known);
    const factions = options.faction && [
      ...new Set(options.faction.map((name) => nameAmong(known, name, "faction"))),
    ];
    const { factionCount } = content.campaign.sizes[size];
    const taking = new Set([...(factions ?? []), ...(victory?.kind === "defeat" ? [victory.faction] : [])]);
    if (taking.size > factionCount) {
      throw new Failure(
        `A ${size} campaign has room for ${counted(factionCount, "faction")}, not for ${listed([...taking])}.`,
        2,
      );
    }
    const traits = content.overworld.traits.map(({ id }) => id);
    const trait = options.trait === undefined ? undefined : nameAmong(traits, options.trait, "island trait");
    const { commanders, favour } = buildOf(content, options);
    const parts = {
      size,
      difficulty,
      ladder: options.ladder !== undefined && `step ${options.ladder}`,
      faction: factions?.join("+"),
      trait,
      survive: victory?.kind === "survive" && `survive ${victory.turns}`,
      defeat: victory?.kind === "defeat" && `defeat ${victory.faction}`,
      commanders: commanders?.join("+"),
      favour: favour && `favouring ${favour.join("+")}`,
      without: without && `without ${without}`,
    };
    const chosen = { size, difficulty, ladder: options.ladder, victory, factions, trait, commanders };
    return [
      {
        name: nameFrom(parts, swept) || "campaign",
        job: { kind: "campaign", content, options: chosen, ...playerOf(options), without, favour, seed },
      },
    ];
  },
};
