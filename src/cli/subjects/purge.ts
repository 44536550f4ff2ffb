import { Option } from "commander";
import { ROLES } from "../../army/units.ts";
import { PURGE_BOT_NAMES, type PurgeBotName } from "../../bots/by-name.ts";
import type { PurgeJob } from "../../lab/job.ts";
import { wholeNumber } from "../arguments.ts";
import { factionsOf } from "./battle.ts";
import { type PlayerOptions, playerOf, playerOptions } from "./player.ts";
import { checkSquadLevel, squadOptions } from "./squads.ts";
import { nameAmong, nameFrom, type Subject } from "./subject.ts";

type PurgeOptions = Partial<Pick<PurgeJob, "intensity" | "team" | "level">> & { readonly faction?: string };

export const purgeSubject: Subject<PurgeOptions & PlayerOptions<PurgeBotName>> = {
  kind: "purge",
  summary: "bots play a campaign's purges, on a new board each run",
  defaultRuns: 200,
  examples: [
    "simulate purge --intensity 3 --level 3 --faction Beasts",
    "simulate purge --set intensity=1,2,3,4,5 --set bot=greedy,boosters",
    "simulate purge --set campaign.purge.powers.melee.charge=6,9,12",
  ],
  options: () => [
    new Option("--faction <name>", "whose kind of spreader is purged (default: the recipe's kinds)"),
    new Option("--intensity <n>", "the threat's intensity (default: 1)").argParser(wholeNumber(1, 100)),
    ...squadOptions(),
    ...playerOptions(PURGE_BOT_NAMES),
  ],
  jobs(pack, { bot, skill, seed, faction: typed, intensity = 1, level = 1, team = ROLES }, swept) {
    const { army, campaign, spreaders, overworld } = pack;
    checkSquadLevel(army, level);
    const faction = typed === undefined ? undefined : nameAmong(factionsOf(pack), typed, "faction");
    const spreader = overworld.blight.factions.find((blight) => blight.faction === faction)?.spreader;
    const parts = {
      faction,
      intensity: `intensity ${intensity}`,
      level: `level ${level}`,
      team: team.join() !== ROLES.join() && team.join("+"),
    };
    const content = { army, campaign, spreaders };
    return [
      {
        name: nameFrom(parts, swept) || "purge",
        job: { kind: "purge", content, intensity, spreader, team, level, ...playerOf({ bot, skill }), seed },
      },
    ];
  },
};
