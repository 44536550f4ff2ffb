import { InvalidArgumentError, Option } from "commander";
import { ROLES } from "../../army/units.ts";
import { type BattleContent, factionOf, siegeWaves, waveOf } from "../../battle/content.ts";
import { ENCOUNTER_TAGS } from "../../battle/encounter.ts";
import { OBJECTIVE_IDS } from "../../battle/files/objectives.ts";
import { objectiveFor } from "../../battle/objectives/choose.ts";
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

const ENCOUNTER_ONLY = ["intensity", "tag", "objective", "blight"];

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

/** A campaign falls back on `hold`, but a measure of the wrong objective would mislead. */
function checkObjective(
  battle: BattleContent,
  { faction = battle.settings.defaultFaction, tag, objective }: Skirmish,
): void {
  const fought = objectiveFor(battle, { faction, tag, objective })?.id ?? "hold";
  if (objective === "hold" || fought === objective) return;
  const cause =
    fought === "leader"
      ? "a boss in its arena is always a leader"
      : "battle.json must list it under `objectives`, and give the faction the `nest` or `leaderWave` that it needs";
  throw new Failure(`${faction} cannot be fought for ${objective}: ${cause}.`, 1);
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
    objective,
    blight,
    map,
    endless,
  } = skirmish;
  const fight =
    siege || wave !== undefined
      ? { faction: skirmish.faction, siege: siege && "siege", endless: endless && "endless", wave }
      : {
          faction,
          tag,
          objective: objective !== "hold" && objective,
          intensity: `intensity ${intensity}`,
          blight: blight > 0 && `${formatPercent(blight)} blight`,
        };
  const squads = {
    level: `level ${level}`,
    team: team.join() !== ROLES.join() && team.join("+"),
    health: health < 1 && `${formatPercent(health)} health`,
  };
  return nameFrom({ ...fight, map, ...squads }, swept) || "battle";
}

export const battleSubject: Subject<Partial<Skirmish> & PlayerOptions<BattleBotName>> = {
  kind: "battle",
  summary: "bots fight encounters, single waves or the siege",
  defaultRuns: 200,
  examples: [
    "simulate battle --intensity 3 --level 3 --faction Orcs --tag elite",
    "simulate battle --intensity 3 --level 3 --set objective=nests,rescue,escort",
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
    new Option(
      "--objective <name>",
      `${listed(OBJECTIVE_IDS, "or")} (default: hold; leader for a boss in its arena)`,
    ).argParser(oneOf(OBJECTIVE_IDS)),
    new Option("--blight <share>", "how deep in blight it is fought (default: 0)").argParser(parseShare),
    new Option("--map <id>", "fight on this drawn map"),
    ...squadOptions(),
    new Option("--health <share>", "the squads' starting health (default: 1)").argParser(parseHealth),
    new Option("--siege", "fight the wave file from first to last").conflicts([...ENCOUNTER_ONLY, "wave"]),
    new Option("--endless", "with --siege: go on after the last wave"),
    new Option("--wave <id>", "fight just this wave").conflicts(ENCOUNTER_ONLY),
    ...playerOptions(BATTLE_BOT_NAMES),
  ],
  jobs(pack, { bot, skill, seed, faction, wave, map, ...options }, swept) {
    const { army, battle } = pack;
    const waves = battle.waves.map(({ wave_id }) => wave_id);
    const skirmish = skirmishSchema.parse({
      ...options,
      faction: faction === undefined ? undefined : nameAmong(factionsOf(pack), faction, "faction"),
      wave: wave === undefined ? undefined : nameAmong(waves, wave, "wave"),
      map:
        map === undefined
          ? undefined
          : nameAmong(
              battle.maps.map(({ id }) => id),
              map,
              "battle map",
            ),
    });
    const idle = swept.find((key) => ENCOUNTER_ONLY.includes(key));
    if (idle && (skirmish.siege || wave !== undefined)) {
      throw new Failure(`--set ${idle} is for encounters, not for a siege or a single wave.`, 2);
    }
    if (skirmish.endless && !skirmish.siege) throw new Failure("--endless is for --siege.", 2);
    checkObjective(battle, skirmish);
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
