import { expect, test } from "vitest";
import { reviewCampaignContent } from "../../src/campaign/content.ts";
import type { Recipe } from "../../src/puzzle/recipe.ts";
import { campaignFrom } from "./campaigns.ts";

function review(change: Partial<Recipe>): string[] {
  const { setup } = campaignFrom("H", ({ rules }) => Object.assign(rules.purge.recipes[1] ?? {}, change));
  return reviewCampaignContent(setup.content).map(({ path }) => path.join("."));
}

test("the review finds a purge with nothing to clear, and a kind of spreader that is not there", () => {
  expect(review({})).toEqual([]);
  expect(review({ spreaders: 0 })).toEqual(["purge.recipes.1.spreaders"]);
  expect(review({ spreaderTypes: ["constructor"] })).toEqual(["purge.recipes.1.spreaderTypes"]);
});
