import { InvalidArgumentError, Option } from "commander";
import { ROLES } from "../../army/units.ts";
import { type BattleContent, factionOf, siegeWaves, waveOf } from "../../battle/content.ts";
import { ENCOUNTER_TAGS } from "../../battle/encounter.ts";
import { type Skirmish, skirmishSchema } from "../../battle/skirmish.ts";
import { factionsSending } from "../../battle/waves/line-up.ts";
import { BATTLE_BOT_NAMES, type BattleBotName } from "../../bots/by-name.ts";
import type { Pack } from "../../content/pack.ts";
import { listed } from "../../content/wording.ts";
import { formatPercent } from "../../lab/report/format.ts";
import { oneOf, parseShare, wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { type PlayerOptions, playerOf, playerOptions } from "./player.ts";
import { checkSquadLevel, squadOptions } from "./squads.ts";
import { nameAmong, nameFrom, type Subject } from "./subject.ts";

const ENCOUNTER_ONLY = ["intensity", "tag"];

function parseHealth(text: string): number {
  const health = parseShare(text);
  if (health > 0) return health;
  throw new InvalidArgumentError("Squads need some health: give a share above 0, such as 0.5.");
}

export function factionsOf(pack: Pack): string[] {
  const withMobs = pack.battle.mobs
    .filter(({ borrowed }) => !borrowed)
    .map((mob) => factionOf(pack.battle, mob));
  return [
    ...new Set([
      pack.battle.settings.defaultFaction,
      ...Object.keys(pack.overworld.encounters.factions),
      ...withMobs,
    ]),
  ];
}

/** A wave that is another faction's, such as its boss, is fought against that faction unless one is named. */
function withSender(battle: BattleContent, skirmish: Skirmish): Skirmish {
  if (skirmish.wave === undefined || skirmish.faction !== undefined) return skirmish;
  const [faction] = factionsSending(battle, waveOf(battle, skirmish.wave));
  return faction === battle.settings.defaultFaction ? skirmish : { ...skirmish, faction };
}

function nameOf(battle: BattleContent, skirmish: Skirmish, swept: readonly string[]): string {
  const {
    faction = battle.settings.defaultFaction,
    intensity,
    tag,
    level,
    team,
    health,
    siege,
    wave,
  } = skirmish;
  const fight =
    siege || wave !== undefined
      ? { faction: skirmish.faction, siege: siege && "siege", wave }
      : { faction, tag, intensity: `intensity ${intensity}` };
  const squads = {
    level: `level ${level}`,
    team: team.join() !== ROLES.join() && team.join("+"),
    health: health < 1 && `${formatPercent(health)} health`,
  };
  return nameFrom({ ...fight, ...squads }, swept) || "battle";
}

export const battleSubject: Subject<Partial<Skirmish> & PlayerOptions<BattleBotName>> = {
  kind: "battle",
  summary: "bots fight encounters, single waves or the siege",
  defaultRuns: 200,
  examples: [
    "simulate battle --intensity 3 --level 3 --faction Orcs --tag elite",
    "simulate battle --pack my-pack --siege",
    "simulate battle --intensity 3 --set level=1,2,3 --set team=melee+melee+melee,melee+ranged+magic",
    "simulate battle --set mob_data.gremlin_basic.max_health=8,10,12",
  ],
  options: () => [
    new Option(
      "--faction <name>",
      "whose mobs are fought (default: the wave's sender, or the pack's default)",
    ),
    new Option("--intensity <n>", "the threat's intensity (default: 1)").argParser(wholeNumber(1, 100)),
    new Option("--tag <tag>", `${listed(ENCOUNTER_TAGS, "or")} (default: common)`).argParser(
      oneOf(ENCOUNTER_TAGS),
    ),
    ...squadOptions(),
    new Option("--health <share>", "the squads' starting health (default: 1)").argParser(parseHealth),
    new Option("--siege", "fight the wave file from first to last").conflicts([...ENCOUNTER_ONLY, "wave"]),
    new Option("--wave <id>", "fight just this wave").conflicts(ENCOUNTER_ONLY),
    ...playerOptions(BATTLE_BOT_NAMES),
  ],
  jobs(pack, { bot, skill, seed, faction, wave, ...options }, swept) {
    const { army, battle } = pack;
    const waves = battle.waves.map(({ wave_id }) => wave_id);
    const skirmish = skirmishSchema.parse({
      ...options,
      faction: faction === undefined ? undefined : nameAmong(factionsOf(pack), faction, "faction"),
      wave: wave === undefined ? undefined : nameAmong(waves, wave, "wave"),
    });
    const idle = swept.find((key) => ENCOUNTER_ONLY.includes(key));
    if (idle && (skirmish.siege || wave !== undefined)) {
      throw new Failure(`--set ${idle} is for encounters, not for a siege or a single wave.`, 2);
    }
    checkSquadLevel(army, skirmish.level);
    if (skirmish.siege && siegeWaves(battle).length === 0)
      throw new Failure("No wave of this pack is in the siege.", 1);
    return [
      {
        name: nameOf(battle, skirmish, swept),
        job: {
          kind: "battle",
          content: { army, battle },
          skirmish: withSender(battle, skirmish),
          ...playerOf({ bot, skill }),
          seed,
        },
      },
    ];
  },
};
