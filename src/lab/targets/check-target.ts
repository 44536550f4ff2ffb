import { type Band, MEDIANS, SHARES, type Target } from "../../content/targets-file.ts";
import { mergePairs, type PairTally } from "../comparison.ts";
import type { Job } from "../job.ts";
import type { Runner } from "../runner.ts";
import { SHARE_COUNTS } from "../share-counts.ts";
import {
  differenceInterval,
  type Interval,
  median,
  medianInterval,
  ratio,
  wilson,
  zForAll,
} from "../statistics.ts";
import { emptyTally, mergeTallies, type Series, seriesOf, type Tally } from "../tally.ts";
import { DOOM_STEPS, LAND_STEPS } from "../trials/campaign-arc.ts";

type Median = (typeof MEDIANS)[number];
type Share = (typeof SHARES)[number];

/** One band that a target states. */
export type Claim = { readonly band: Band } & (
  | { readonly figure: Share | Median }
  | { readonly figure: "worth"; readonly against: string; readonly job: Job }
);

export interface Finding {
  readonly figure: Claim["figure"];
  /** For a worth: the options that it is measured against. */
  readonly against?: string;
  readonly band: Band;
  readonly runs: number;
  /** A figure of no runs is `null`, and so is the interval of a median of few. */
  readonly value: number | null;
  /** It holds the true figure at every look, 95 times in 100. */
  readonly interval: Interval | null;
  readonly verdict: "met" | "missed";
  /** False when the runs ran out with an end of the band inside the interval. The verdict then goes by `value`. */
  readonly decided: boolean;
}

const FIRST_LOOK = 32;

/** Where each median is tallied, and in how many steps to a whole. */
const SERIES: Record<Median, readonly [series: Series, steps?: number]> = {
  medianTurns: ["turns"],
  medianWinTurns: ["winTurns"],
  medianActions: ["actions"],
  medianEncounters: ["encounters"],
  medianBusyPercent: ["busyPercent"],
  medianWinEncounters: ["winEncounters"],
  medianStartDoom: ["startDoom", DOOM_STEPS],
  medianLossLandLost: ["lossLandLost", LAND_STEPS],
  medianWinPeakLandLost: ["winPeakLandLost", LAND_STEPS],
};

const isShare = (figure: Share | Median): figure is Share => figure in SHARE_COUNTS;

/** All of a target's bands but its worths, which need jobs of their own. */
export function plainClaims(target: Target): Claim[] {
  return [...SHARES, ...MEDIANS].flatMap((figure) => {
    const band = target[figure];
    return band ? { figure, band } : [];
  });
}

/** The runs double from look to look, so that the looks are few and each costs little confidence. */
function looksUpTo(mostRuns: number): number[] {
  const looks: number[] = [];
  for (let runs = FIRST_LOOK; runs * 1.5 <= mostRuns; runs *= 2) looks.push(runs);
  return [...looks, mostRuns];
}

function estimate({ figure }: Claim, tally: Tally, { a, b, bothWon }: PairTally, z: number) {
  if (figure === "worth") {
    return { value: ratio(b.wins - a.wins, b.runs), interval: differenceInterval(a, b, bothWon, z) };
  }
  if (isShare(figure)) {
    const [part, whole] = SHARE_COUNTS[figure](tally);
    return whole > 0
      ? { value: part / whole, interval: wilson(part, whole, z) }
      : { value: null, interval: null };
  }
  const [series, steps = 1] = SERIES[figure];
  const values = seriesOf(tally, series);
  const [value, ends] = [median(values), medianInterval(values, z)];
  const interval: Interval | null = ends && [ends[0] / steps, ends[1] / steps];
  return { value: value === null ? null : value / steps, interval };
}

function judge(claim: Claim, tally: Tally, pair: PairTally, z: number): Finding {
  const { figure, band } = claim;
  const { min = -Infinity, max = Infinity } = band;
  const { value, interval } = estimate(claim, tally, pair, z);
  const [low, high] = interval ?? [-Infinity, Infinity];
  return {
    figure,
    ...(claim.figure === "worth" && { against: claim.against }),
    band,
    runs: tally.runs,
    value,
    interval,
    verdict: value !== null && value >= min && value <= max ? "met" : "missed",
    decided: (low >= min && high <= max) || high < min || low > max,
  };
}

/** Plays a job until each claim's interval lies wholly inside or outside its band, or for `mostRuns`. */
export async function checkTarget(
  job: Job,
  claims: readonly Claim[],
  mostRuns: number,
  runner: Runner,
): Promise<Finding[]> {
  const looks = looksUpTo(mostRuns);
  const z = zForAll(looks.length);
  let tally = emptyTally();
  const checks = claims.map((claim) => ({
    claim,
    pair: mergePairs(),
    finding: judge(claim, tally, mergePairs(), z),
  }));
  let open = checks;
  for (const to of looks) {
    const runs = { from: tally.runs, to };
    const worths = open.flatMap((check) =>
      check.claim.figure === "worth" ? { check, job: check.claim.job } : [],
    );
    const pairs =
      worths.length > 0
        ? await runner.runPairs(
            worths.map((worth) => worth.job),
            job,
            runs,
          )
        : [];
    for (const [index, { check }] of worths.entries())
      check.pair = mergePairs(check.pair, ...pairs.slice(index, index + 1));
    tally = mergeTallies(tally, pairs[0]?.b ?? (await runner.runJob(job, runs)));
    for (const check of open) check.finding = judge(check.claim, tally, check.pair, z);
    open = open.filter(({ finding }) => !finding.decided);
    if (open.length === 0) break;
  }
  return checks.map(({ finding }) => finding);
}
