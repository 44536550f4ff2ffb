import type { BattleSetup } from "../../battle/setup.ts";
import { type PlayOutOptions, playOut } from "../../bots/bot.ts";
import { CAMPAIGN_BOTS, type CampaignBot } from "../../bots/by-name.ts";
import { greedyCampaignBot } from "../../bots/campaign/greedy-bot.ts";
import {
  type CampaignAction,
  type CampaignEvent,
  type CampaignState,
  campaignRules,
} from "../../campaign/rules.ts";
import { campaignSetup } from "../../campaign/setup.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { Runs } from "../job.ts";
import { deal, type Side } from "./deal.ts";
import { type Accounts, Ledger } from "./economy.ts";
import { dealBattles, type Encounter, winsBattle } from "./encounters.ts";
import { type AuditJob, auditedEntries, BATTLE_PAIRS_A_RUN } from "./job.ts";
import type { CampaignStart, Kind } from "./kind.ts";
import { type Entry, entriesOf, KINDS } from "./kinds.ts";
import type { Pair } from "./regression.ts";

const MAX_TURNS = 300;
/** Where there are commanders to measure, every run has one. */
const RUNS_A_PLAIN_CAMPAIGN = 4;

/** What one run saw. It depends only on the job and on `run`. */
export interface AuditRun {
  readonly run: number;
  readonly pairs: { readonly battles: Pair[]; readonly campaigns: Pair[] };
  /** By an item's index: how often it was used, and in how many games it could have been. */
  readonly usage: readonly { uses: number; games: number }[];
  /** Of the campaign of the unchanged pack, if this run has one. */
  ledger?: readonly Accounts[];
  /** The ids of the commanders who started that campaign, and its end. */
  team?: { readonly ids: readonly string[]; readonly won: boolean };
}

/** Counts the uses in one game. */
class Uses {
  readonly #byKind = new Map<Kind, string[]>(KINDS.map((kind) => [kind, []]));

  note(usedBy: (kind: Kind) => readonly string[] | undefined): void {
    for (const [kind, ids] of this.#byKind) ids.push(...(usedBy(kind) ?? []));
  }

  of({ kind, id }: Entry): number {
    return this.#byKind.get(kind)?.filter((used) => used === id).length ?? 0;
  }
}

function count(record: AuditRun, { index }: Entry, uses: number): void {
  const usage = required(record.usage[index], "item");
  usage.uses += uses;
  usage.games++;
}

function playBattle(record: AuditRun, entries: readonly Entry[], side: Side<BattleSetup>, seed: number) {
  const uses = new Uses();
  const won = winsBattle(side.start, seed, (event) => uses.note((kind) => kind.usedInBattle?.(event)));
  for (const entry of entries) {
    const { inBattles, usedInBattle } = entry.kind;
    if (!usedInBattle || side.dealt.includes(entry) !== (inBattles?.dealtAs === "gift")) continue;
    const times = uses.of(entry);
    if (times > 0 || (inBattles?.fits?.(entry, side.start) ?? true)) count(record, entry, times);
  }
  return won;
}

function startCampaign({ content, options, gifts = [] }: CampaignStart, seed: number): CampaignState {
  const state = campaignRules.start(campaignSetup(content, options), seed);
  for (const gift of gifts) gift(state.world);
  return state;
}

/** It takes no relic or perk but those dealt, or a game that lacked one would soon find it. */
function keepingToTheDeal({ perks = [] }: CampaignStart): CampaignBot {
  return greedyCampaignBot({
    shuns: (kind, id) => kind === "relic" || (kind === "perk" && !perks.includes(id)),
  });
}

function winsCampaign(
  state: CampaignState,
  bot: CampaignBot,
  seed: number,
  watching?: PlayOutOptions<CampaignAction, CampaignEvent>,
): boolean {
  const options = { ...watching, maxTurns: MAX_TURNS };
  playOut(campaignRules, state, bot, createRandom(seed, "bot"), options);
  return campaignRules.outcome(state)?.won ?? false;
}

/** Uses and the economy come from a campaign that is dealt nothing, since dealing would bend them. */
function playPlainCampaign(record: AuditRun, entries: readonly Entry[], start: CampaignStart, seed: number) {
  const state = startCampaign(start, seed);
  const uses = new Uses();
  const ledger = new Ledger(state.world.stock);
  const ids = KINDS.flatMap((kind) => kind.drawnIn?.(state) ?? []);
  const won = winsCampaign(state, CAMPAIGN_BOTS.greedy, seed, {
    emit(event) {
      ledger.note(state.world.stock);
      if (event.type === "turn_ended") ledger.closeTurn();
      uses.note((kind) => kind.usedInCampaign?.(event, state));
    },
  });
  for (const entry of entries) if (entry.kind.usedInCampaign) count(record, entry, uses.of(entry));
  record.ledger = ledger.turns;
  if (ids.length > 0) record.team = { ids, won };
}

/** Every kind is dealt whatever `only` says, so that a narrowed audit gives the figures of the whole one. */
export function playAudit(job: AuditJob, encounters: readonly Encounter[], { from, to }: Runs): AuditRun[] {
  const { content, difficulty } = job;
  const entries = entriesOf(content);
  const kinds = auditedEntries(job).map(({ kind }) => kind);
  const campaign = { content, options: { difficulty } };
  const runsAPlainCampaign = entries.some(({ kind }) => kind.drawnIn) ? 1 : RUNS_A_PLAIN_CAMPAIGN;
  return Array.from({ length: to - from }, (_, offset) => {
    const run = from + offset;
    const seed = deriveSeed(job.seed, run);
    const usage = entries.map(() => ({ uses: 0, games: 0 }));
    const record: AuditRun = { run, pairs: { battles: [], campaigns: [] }, usage };
    for (let pair = 0; pair < BATTLE_PAIRS_A_RUN && encounters.length > 0; pair++) {
      const own = deriveSeed(seed, pair);
      const encounter = required(encounters[(run * BATTLE_PAIRS_A_RUN + pair) % encounters.length], "battle");
      const { sides, terms } = dealBattles(content, entries, encounter, own);
      const wins = (side: Side<BattleSetup>) => playBattle(record, entries, side, own);
      record.pairs.battles.push({ terms, won: [wins(sides[0]), wins(sides[1])] });
    }
    if (job.arena === "battles") return record;
    if (kinds.some((kind) => kind.inCampaigns)) {
      const { sides, terms } = deal<CampaignStart>(
        campaign,
        content,
        entries,
        (kind) => kind.inCampaigns,
        seed,
      );
      const wins = ({ start }: Side<CampaignStart>) =>
        winsCampaign(startCampaign(start, seed), keepingToTheDeal(start), seed);
      const first = wins(sides[0]);
      record.pairs.campaigns.push({ terms, won: [first, terms.length > 0 ? wins(sides[1]) : first] });
    }
    if (run % runsAPlainCampaign === 0 && kinds.some((kind) => kind.usedInCampaign)) {
      playPlainCampaign(record, entries, campaign, seed);
    }
    return record;
  });
}
