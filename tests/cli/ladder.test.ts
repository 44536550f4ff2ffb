import { expect, test } from "vitest";
import { campaignSubject } from "../../src/cli/subjects/campaign.ts";
import { simulate } from "../../src/lab/index.ts";
import { quickPack } from "../support/quick-campaign.ts";

const jobsOf = (options: { ladder: number; difficulty?: string }, swept: string[] = []) =>
  campaignSubject.jobs(quickPack, { size: "short", bot: "reckless", seed: 1, ...options }, swept);

test("--ladder names its step unless it is swept, locks nothing, and refuses a step that is not there", () => {
  expect(jobsOf({ ladder: 2 })).toMatchObject([
    { name: "short, Calm, step 2", job: { options: { ladder: 2 } } },
  ]);
  expect(jobsOf({ ladder: 2 })).not.toHaveProperty("0.job.options.locked");
  expect(jobsOf({ ladder: 0 }, ["ladder"])).toMatchObject([{ name: "short, Calm" }]);
  expect(() => jobsOf({ ladder: 3 })).toThrow(expect.objectContaining({ status: 2 }));
});

test("the lab scores its campaigns, and the same war is worth more on a higher step", () => {
  const [plain, high] = [0, 2].map((ladder) =>
    simulate({ kind: "campaign", content: quickPack, options: { ladder }, bot: "reckless", seed: 1 }, 1),
  );
  expect(plain?.medianWinScore).toBeGreaterThan(0);
  expect(high?.medianWinScore).toBeGreaterThan(plain?.medianWinScore ?? 0);
});
