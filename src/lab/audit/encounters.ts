import { factionOf, siegeWaves } from "../../battle/content.ts";
import type { BattleEvent } from "../../battle/events.ts";
import { battleRules } from "../../battle/rules.ts";
import type { BattleSetup } from "../../battle/setup.ts";
import { skirmishSchema, skirmishSetup } from "../../battle/skirmish.ts";
import { drawPlannedWave } from "../../battle/waves/draw.ts";
import { planWave } from "../../battle/waves/plan.ts";
import { playOut } from "../../bots/bot.ts";
import { BATTLE_BOTS } from "../../bots/by-name.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import { clamp } from "../../core/numbers.ts";
import { between, createRandom, deriveSeed, pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { type Deal, deal } from "./deal.ts";
import { type AuditJob, auditedEntries } from "./job.ts";
import { type Entry, entriesOf } from "./kinds.ts";

const SQUAD_LEVEL = 3;
const SIEGE_WAVES = 3;
const CALIBRATION_BATTLES = 64;

/** A sort of battle in which items are measured. */
export interface Encounter {
  readonly faction: string;
  /** `siege` is a few waves from anywhere in the siege. */
  readonly type: "common" | "boss" | "siege";
  /** Multiplies the mobs' health and damage, in place of their waves' own modifiers. */
  readonly strength: number;
}

/** Before calibration. None when the job measures nothing in battles. */
export function encountersOf(job: AuditJob): Encounter[] {
  if (job.arena === "campaigns" || !auditedEntries(job).some(({ kind }) => kind.inBattles)) return [];
  const { battle } = job.content;
  const { defaultFaction } = battle.settings;
  const factions = new Set([defaultFaction, ...battle.mobs.map((mob) => factionOf(battle, mob))]);
  const encounters = [...factions].flatMap((faction): Encounter[] => [
    { faction, type: "common", strength: 1.5 },
    { faction, type: "boss", strength: 1.5 },
  ]);
  if (siegeWaves(battle).length > 0)
    encounters.push({ faction: defaultFaction, type: "siege", strength: 1.5 });
  return encounters;
}

/** The waves are drawn here, so that both games of a pair meet the same mobs however they go. */
function setupOf({ army, battle }: CampaignContent, encounter: Encounter, seed: number): BattleSetup {
  const { faction, type, strength } = encounter;
  const random = createRandom(deriveSeed(seed, "waves"));
  const intensity = between(random, 1, battle.settings.intensities.length);
  const tag = type === "boss" ? type : "common";
  const { objectives } = battle.settings;
  const objective = type === "common" && objectives.length > 0 ? pick(random, objectives).id : undefined;
  const skirmish = skirmishSchema.parse({ faction, intensity, tag, objective, level: SQUAD_LEVEL });
  const setup = skirmishSetup(army, battle, skirmish);
  const waves =
    type === "siege"
      ? Array.from({ length: SIEGE_WAVES }, () => planWave(battle, pick(random, siegeWaves(battle))))
      : setup.waves;
  return {
    ...setup,
    waves: waves.map((planned) => ({
      ...planned,
      wave: { ...planned.wave, specific_mobs: drawPlannedWave(planned, random) },
      modifier: strength,
    })),
  };
}

export function dealBattles(
  content: CampaignContent,
  entries: readonly Entry[],
  encounter: Encounter,
  seed: number,
): Deal<BattleSetup> {
  return deal(setupOf(content, encounter, seed), content, entries, (kind) => kind.inBattles, seed);
}

export function winsBattle(setup: BattleSetup, seed: number, emit?: Emit<BattleEvent>): boolean {
  const state = battleRules.start(setup, seed);
  playOut(battleRules, state, BATTLE_BOTS.greedy, createRandom(seed, "bot"), { emit });
  return battleRules.outcome(state)?.won ?? false;
}

/**
 * Finds the strength at which the bot wins half the time, where an item has most to decide: up after a win,
 * down after a loss, in steps that shrink each time that the direction turns.
 */
export function calibrate({ content, seed }: AuditJob, encounter: Encounter): Encounter {
  const entries = entriesOf(content);
  const root = deriveSeed(seed, `${encounter.faction} ${encounter.type}`);
  let { strength } = encounter;
  let turns = 0;
  let last: boolean | undefined;
  for (let battle = 0; battle < CALIBRATION_BATTLES; battle++) {
    const own = deriveSeed(root, battle);
    const won = winsBattle(
      dealBattles(content, entries, { ...encounter, strength }, own).sides[0].start,
      own,
    );
    if (last === !won) turns++;
    last = won;
    const step = 1 + 0.5 / (2 + turns);
    strength = clamp(won ? strength * step : strength / step, 0.01, 100);
  }
  return { ...encounter, strength: Math.round(strength * 1000) / 1000 };
}
