import * as z from "zod";
import { sumBy } from "../core/numbers.ts";
import type { Booster } from "../puzzle/actions.ts";
import { starsOf } from "../puzzle/queries.ts";
import type { PuzzleState } from "../puzzle/state.ts";
import type { StoredFormat } from "./stored-format.ts";

const count = z.int().min(0);

const trailSchema = z.object({
  /** By which a pack's own trail is known again. The base pack's has none. */
  marks: z.array(z.int()),
  /** The best of each level that has been won, by the name of its file. */
  wins: z.array(z.object({ level: z.string(), stars: z.int().min(1).max(3), score: count })),
  spent: z.object({ hammer: count, bomb: count, shuffle: count }),
});

const progressSchema = z.object({ trails: z.array(trailSchema) });

export type Progress = z.infer<typeof progressSchema>;
export type Trail = z.infer<typeof trailSchema>;
export type Win = Trail["wins"][number];

export const PROGRESS_FORMAT: StoredFormat<Progress> = {
  kind: "progress",
  migrations: [],
  schema: progressSchema,
};

export const STARS_A_BOOSTER = 5;

const REWARDS: readonly Booster[] = ["hammer", "shuffle", "bomb"];

export function winOf(trail: Trail, level: string): Win | undefined {
  return trail.wins.find((win) => win.level === level);
}

/** A win can be told any number of times: only the best stars and the best score count. */
export function withWin(trail: Trail, { level, stars, score }: Win): Trail {
  const best = winOf(trail, level);
  const win = { level, stars: Math.max(stars, best?.stars ?? 0), score: Math.max(score, best?.score ?? 0) };
  return {
    ...trail,
    wins: best ? trail.wins.map((each) => (each === best ? win : each)) : [...trail.wins, win],
  };
}

/** Keeps a game's result if it is a win. */
export function withResult(trail: Trail, state: PuzzleState): Trail {
  const stars = starsOf(state);
  return stars > 0 ? withWin(trail, { level: state.setup.level.name, stars, score: state.score }) : trail;
}

export function withSpent(trail: Trail, booster: Booster): Trail {
  return { ...trail, spent: { ...trail.spent, [booster]: trail.spent[booster] + 1 } };
}

/** Stars of levels that have since left the pack still count, so that no booster is taken back. */
export function starsEarned(trail: Trail): number {
  return sumBy(trail.wins, ({ stars }) => stars);
}

/** In the order that they are earned. */
function rewardsFor(stars: number): Booster[] {
  return Array.from({ length: Math.floor(stars / STARS_A_BOOSTER) }).flatMap(
    (_, index) => REWARDS[index % REWARDS.length] ?? [],
  );
}

/** The boosters that were earned between two states of a trail. */
export function rewardsBetween(before: Trail, after: Trail): Booster[] {
  return rewardsFor(starsEarned(after)).slice(rewardsFor(starsEarned(before)).length);
}

export function stockOf(trail: Trail, booster: Booster): number {
  const earned = rewardsFor(starsEarned(trail)).filter((reward) => reward === booster).length;
  return Math.max(0, earned - trail.spent[booster]);
}

export function nextReward(trail: Trail): { booster: Booster; starsToGo: number } {
  const stars = starsEarned(trail);
  return {
    booster: rewardsFor(stars + STARS_A_BOOSTER).at(-1) ?? "hammer",
    starsToGo: STARS_A_BOOSTER - (stars % STARS_A_BOOSTER),
  };
}
