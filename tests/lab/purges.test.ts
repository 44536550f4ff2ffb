import { expect, test } from "vitest";
import { purgeRulesSchema } from "../../src/campaign/purge/purge-file.ts";
import type { PurgeJob } from "../../src/lab/job.ts";
import { simulate } from "../../src/lab/run-job.ts";
import { basePack } from "../support/packs.ts";

function job(rules: object, more: Partial<PurgeJob> = {}): PurgeJob {
  const { experiencePerIntensity, boosterMana } = basePack.campaign.purge;
  const purge = purgeRulesSchema.parse({ experiencePerIntensity, boosterMana, ...rules });
  const content = { ...basePack, campaign: { ...basePack.campaign, purge } };
  return { kind: "purge", content, intensity: 1, team: ["melee"], level: 1, bot: "greedy", seed: 1, ...more };
}

test("spreads and wounds are counted where spreaders are awake, and none where they sleep", () => {
  const rules = { spreadWound: 1, recipes: [{ spreaders: 4, colors: 6, grace: 50, moves: 12 }] };
  const awake = simulate(job({ ...rules, awake: true }, { bot: "random" }), 10);
  expect(awake.spreadShare).toBeGreaterThan(0.8);
  expect(awake.woundShare).toBeGreaterThan(0.05);
  expect(simulate(job(rules), 10)).toMatchObject({ spreadShare: 0, woundShare: 0, medianCellsTaken: 0 });
});

test("the boosters bot makes no move, and wins only if it may bomb enough", () => {
  const recipes = [{ spreaders: 10, width: 12, height: 12, colors: 6 }];
  const [few, many] = [1, 10].map((boosters) => simulate(job({ recipes, boosters }, { bot: "boosters" }), 3));
  expect(few).toMatchObject({ wins: 0, medianTurns: 0 });
  expect(many).toMatchObject({ wins: 3, medianTurns: 0 });
});

test("the greedy bot uses its powers, and is the quicker for them", () => {
  const recipes = [{ spreaders: 6, colors: 6, obstacles: 8, moves: 40 }];
  const powers = { melee: { name: "Sweep", color: 1, charge: 3, effect: "cleanse", reach: 3 } };
  const [armed, unarmed] = [simulate(job({ recipes, powers }), 20), simulate(job({ recipes }), 20)];
  expect(armed.powersPerRun).toBeGreaterThan(0.5);
  expect(armed.medianTurns).toBeLessThan(unarmed.medianTurns ?? 0);
});
