import { percent } from "../../core/words.ts";
import { type Wins, wilson } from "../statistics.ts";
import { type Dial, onDial, turned } from "./dial.ts";

export interface WinCount extends Wins {
  readonly winRate: number;
}

export interface Tuning {
  readonly field: string;
  readonly from: number;
  /** The closest value found, even if it does not reach the rate. */
  readonly value: number;
  /** Whether `confirmed` is within five points of the rate, or within its noise if the runs are few. */
  readonly reached: boolean;
  /** How `value` does on seeds that the search never saw. */
  readonly confirmed: WinCount;
  /** One sentence. It says why, when the rate is not reached. */
  readonly message: string;
}

export interface Goal {
  readonly winRate: number;
  readonly runs: number;
  /** How far from the rate is near enough, if that is less than five points. */
  readonly tolerance?: number;
  /** How many confirmations may fail before the search gives up. */
  readonly attempts?: number;
}

/** Games that the search asks for. */
export interface Request {
  readonly value: number;
  /** Names their seeds. */
  readonly purpose: string;
  /** They may stop once `surelyMisses` this rate. */
  readonly wanted?: number;
}

/** It plays nothing itself, so that one search serves both this thread and a pool of workers. */
export type Search<Result> = Generator<Request, Result, WinCount>;

interface Probe {
  readonly value: number;
  readonly winRate: number;
}

export const GAMES_BETWEEN_LOOKS = 50;
/** Looking again and again makes a chance miss of the interval likelier, so it is widened by this much. */
const MARGIN = 0.03;
const BULLSEYE = 0.01;
export const TOLERANCE = 0.05;
const ATTEMPTS = 4;
/** A rate this much further off shows that the dial is being turned the wrong way. */
const CLEARLY_WORSE = 0.1;
const MOST_BLIND_TURNS = 12;

export function surelyMisses({ wins, runs }: Wins, wanted: number): boolean {
  const [lowest, highest] = wilson(wins, runs);
  return wanted < lowest - MARGIN || wanted > highest + MARGIN;
}

/** The probes of one pass over one set of seeds. */
class Pass {
  readonly #dial: Dial;
  readonly #wanted: number;
  readonly #purpose: string;

  constructor(dial: Dial, wanted: number, purpose: string) {
    this.#dial = dial;
    this.#wanted = wanted;
    this.#purpose = purpose;
  }

  #miss({ winRate }: Probe): number {
    return Math.abs(winRate - this.#wanted);
  }

  #sameSide(first: Probe, second: Probe): boolean {
    return first.winRate < this.#wanted === second.winRate < this.#wanted;
  }

  *probe(value: number): Search<Probe> {
    const { winRate } = yield { value, purpose: this.#purpose, wanted: this.#wanted };
    return { value, winRate };
  }

  *#bisect(first: Probe, second: Probe): Search<Probe> {
    let [low, high] = first.value < second.value ? [first, second] : [second, first];
    for (;;) {
      const value = onDial(this.#dial, (low.value + high.value) / 2);
      if (value === low.value || value === high.value || this.#dial.accepts?.(value) === false) break;
      const middle = yield* this.probe(value);
      if (this.#miss(middle) <= BULLSEYE) return middle;
      if (this.#sameSide(middle, low)) low = middle;
      else high = middle;
    }
    return this.#miss(high) < this.#miss(low) ? high : low;
  }

  /** Turns the dial away from `start`, each way in turn if its effect is unknown, until the rate is passed. */
  *closestFrom(start: Probe): Search<Probe> {
    if (this.#miss(start) <= BULLSEYE) return start;
    const { moreIsEasier } = this.#dial;
    const blind = moreIsEasier === undefined;
    const ways = blind
      ? ([1, -1] as const)
      : ([start.winRate < this.#wanted === moreIsEasier ? 1 : -1] as const);
    const fronts = ways.map((way) => ({ way, last: start, turns: 0 }));
    let closest = start;
    for (let front = fronts.shift(); front; front = fronts.shift()) {
      const value = turned(this.#dial, front.last.value, front.way);
      if (value === front.last.value) continue;
      const probe = yield* this.probe(value);
      if (this.#miss(probe) <= BULLSEYE) return probe;
      if (!this.#sameSide(probe, start)) return yield* this.#bisect(front.last, probe);
      if (!blind || this.#miss(probe) < this.#miss(closest)) closest = probe;
      const lost = this.#miss(probe) > this.#miss(closest) + CLEARLY_WORSE || front.turns >= MOST_BLIND_TURNS;
      if (!blind || !lost) fronts.push({ way: front.way, last: probe, turns: front.turns + 1 });
    }
    return closest;
  }
}

function pooled(first: Wins, second: Wins = { wins: 0, runs: 0 }): WinCount {
  const [wins, runs] = [first.wins + second.wins, first.runs + second.runs];
  return { runs, wins, winRate: wins / runs };
}

function verdict(dial: Dial, wanted: number, value: number, confirmed: WinCount, reached: boolean): Tuning {
  const { field, from, lowest, highest } = dial;
  const finding = `${field} ${value} wins ${percent(confirmed.winRate)} of ${confirmed.runs} fresh games`;
  const why = value === lowest || value === highest ? `even ${finding}` : `the closest, ${finding}`;
  const message = reached ? `${finding}.` : `No ${field} gives ${percent(wanted)}: ${why}.`;
  return { field, from, value, reached, confirmed, message };
}

/** Finds a value on one set of seeds and confirms it on another. When that fails, it searches on from there. */
export function* searchDial(dial: Dial, goal: Goal): Search<Tuning> {
  const { winRate: wanted, runs, attempts = ATTEMPTS } = goal;
  // The search and the confirmation are each a sample, and both bring their noise.
  const noise = 2 * Math.sqrt((2 * wanted * (1 - wanted)) / runs);
  const tolerance = Math.max(Math.min(TOLERANCE, goal.tolerance ?? TOLERANCE), noise);
  const miss = ({ winRate }: WinCount) => Math.abs(winRate - wanted);
  const confirmations = new Map<number, WinCount>();
  let failed: Probe | undefined;
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const seeds = attempt === 1 ? "" : ` ${attempt}`;
    const pass = new Pass(dial, wanted, `tune${seeds}`);
    const { value } = yield* pass.closestFrom(failed ?? (yield* pass.probe(onDial(dial, dial.from))));
    const earlier = confirmations.get(value);
    if (earlier && miss(earlier) > 2 * tolerance) break;
    const confirmed = pooled(yield { value, purpose: `confirm${seeds}` }, earlier);
    if (miss(confirmed) <= tolerance) return verdict(dial, wanted, value, confirmed, true);
    confirmations.set(value, confirmed);
    failed = { value, winRate: confirmed.winRate };
  }
  const [value, confirmed] = [...confirmations].reduce((best, other) =>
    miss(other[1]) < miss(best[1]) ? other : best,
  );
  return verdict(dial, wanted, value, confirmed, false);
}
