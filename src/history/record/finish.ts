import { isDone } from "../../campaign/deeds/deeds.ts";
import { companyOf } from "../../campaign/deeds/earned.ts";
import { featsOf } from "../../campaign/deeds/feats.ts";
import { scoreOf } from "../../campaign/score/score.ts";
import type { Pack } from "../../content/pack.ts";
import { campaignMode } from "../mode.ts";
import type { Save } from "../save.ts";
import { merged } from "./book.ts";
import { dailyDateOf } from "./daily.ts";
import type { Book, Run } from "./format.ts";
import { isSpoiled, runIdOf } from "./run.ts";

/**
 * Enters a finished campaign, judged by the content that it was played with. Its first ending is the only one
 * that counts, however a copy of its save ends later.
 */
export function withCampaign(book: Book, save: Save, pack: Pack): Book {
  const { scenario, outcome, seed, turns, savedAt: endedAt } = save;
  const id = runIdOf(save);
  if (scenario.kind !== "campaign" || !outcome || book.runs.some((run) => run.id === id)) return book;
  const state = campaignMode(pack, scenario).restore(save.state);
  const daily = dailyDateOf(save, pack);
  const run: Run = {
    ...{ id, endedAt, seed, outcome, turns, options: scenario.options },
    difficulty: state.world.setup.difficulty.name,
    ...companyOf(state.world),
    ...(daily && { daily }),
  };
  if (isSpoiled(save)) return merged(book, { runs: [{ ...run, spoiled: true }] });

  const feats = featsOf(state, save.chronicle);
  const { parts, total } = scoreOf(state.setup, feats);
  const served = run.commanders.map((commander) => commander.id);
  const done = pack.deeds.filter((deed) => isDone(deed, feats, served));
  const step = feats.conquest && pack.ladder.steps.length > 0 ? feats.ladderStep : undefined;
  return merged(book, {
    runs: [parts.length > 0 ? { ...run, score: total } : run],
    deeds: done.map((deed) => ({ id: deed.id, run: id, date: endedAt })),
    // A link or someone's save can be of any step, but the ladder is climbed in order.
    ladder: step === book.ladder ? step + 1 : 0,
  });
}
