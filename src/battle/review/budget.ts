import type { Problem } from "../../core/problem.ts";
import { counted } from "../../core/words.ts";
import { type Mob, spawnCost } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";
import { withinBudget } from "../waves/draw.ts";

/** Odd costs add up in endless ways, so the search for a draw that breaks the budget gives up here. */
const MOST_TRIES = 20_000;

function priceOf(cheapest: Mob): string {
  return `the cheapest mob, "${cheapest.mob_id}", costs ${spawnCost(cheapest)}`;
}

export function* reviewSize(wave: Wave, cheapest: Mob): Generator<Problem> {
  const { wave_id: id, min_mobs: least, max_mobs: most, spawn_budget: budget } = wave;
  const cost = spawnCost(cheapest);
  if (least > most) {
    yield {
      severity: "warning",
      path: ["min_mobs"],
      message: `"${id}" always has ${counted(least, "mob")}, above its \`max_mobs\` of ${most}.`,
    };
  }
  if (withinBudget(wave, least * cost) && !withinBudget(wave, most * cost)) {
    // A budget that binds before the cap is a common way to write a wave, so this is a note unless it is empty.
    const severity = withinBudget(wave, cost) ? "note" : "warning";
    const bought = counted(Math.floor(budget / cost), "mob");
    yield {
      severity,
      path: ["max_mobs"],
      message: `"${id}" can never reach its \`max_mobs\` of ${most}: ${priceOf(cheapest)}, so its budget of ${budget} buys ${bought}.`,
    };
  }
  if (most === 0 && least === 0)
    yield {
      severity: "warning",
      path: ["max_mobs"],
      message: `"${id}" never has a mob. Raise \`max_mobs\`.`,
    };
}

/** The shortest draw after which filling up to `min_mobs`, at `floor` a mob, breaks the budget. */
function overdraw(wave: Wave, mobs: readonly Mob[], floor: number): readonly Mob[] | undefined {
  const longest = Math.min(wave.min_mobs - 1, wave.max_mobs);
  const dear = mobs.filter((mob) => spawnCost(mob) > floor);
  // A map's iterator also visits what is added on the way, so this goes from short draws to long ones.
  const drawsBySpending = new Map<number, readonly Mob[]>([[0, []]]);
  let tries = 0;
  for (const [spent, drawn] of drawsBySpending) {
    if (!withinBudget(wave, spent + (wave.min_mobs - drawn.length) * floor)) return drawn;
    if (drawn.length >= longest || tries > MOST_TRIES) continue;
    for (const mob of dear) {
      const total = spent + spawnCost(mob);
      if (withinBudget(wave, total) && !drawsBySpending.has(total))
        drawsBySpending.set(total, [...drawn, mob]);
    }
    tries += dear.length;
  }
  return undefined;
}

/** Whether filling a wave up to `min_mobs` always breaks its budget, or can. */
export function* reviewFilling(wave: Wave, mobs: readonly Mob[], cheapest: Mob): Generator<Problem> {
  const { wave_id: id, min_mobs: least, spawn_budget: budget } = wave;
  const floor = spawnCost(cheapest);
  const drawn = overdraw(wave, mobs, floor);
  if (!drawn) return;
  const names = drawn.map((mob) => `"${mob.mob_id}" (${spawnCost(mob)})`).join(", ");
  yield {
    severity: "warning",
    path: ["min_mobs"],
    message:
      drawn.length === 0
        ? `"${id}" breaks its budget of ${budget} to reach ${counted(least, "mob")}: ${priceOf(cheapest)}. Raise \`spawn_budget\` to ${least * floor} or lower \`min_mobs\`.`
        : `"${id}" can break its budget of ${budget}: after drawing ${names}, it is still filled up to ${counted(least, "mob")}. Raise \`spawn_budget\` or lower \`min_mobs\`.`,
  };
}
