import { ROLES } from "../../army/units.ts";
import type { Problem } from "../../core/problem.ts";
import { findKind } from "../../puzzle/spreader-kinds.ts";
import type { CampaignContent } from "../content.ts";

export function* reviewPurges({ campaign, spreaders, overworld }: CampaignContent): Iterable<Problem> {
  for (const [index, { spreader }] of overworld.blight.factions.entries()) {
    if (spreader === undefined || findKind(spreaders, spreader)) continue;
    const message = `spreaders.json has no kind "${spreader}", so it spreads like a plain one.`;
    yield { severity: "warning", file: "blight.json", path: ["factions", index, "spreader"], message };
  }
  for (const [index, recipe] of campaign.purge.recipes.entries()) {
    const warning = (field: string, message: string): Problem => ({
      severity: "warning",
      file: "campaign.json",
      path: ["purge", "recipes", index, field],
      message,
    });
    if (recipe.goal === "spreaders" && recipe.spreaders === 0) {
      yield warning("spreaders", "This purge has no spreaders to clear, so it is won by its target score.");
    }
    for (const type of recipe.spreaderTypes.filter((id) => !findKind(spreaders, id))) {
      yield warning("spreaderTypes", `spreaders.json has no kind "${type}", so it spreads like a plain one.`);
    }
    for (const role of ROLES) {
      const power = campaign.purge.powers[role];
      if (power && power.color > recipe.colors)
        yield warning("colors", `This purge has no gems of colour ${power.color} to charge ${power.name}.`);
    }
  }
}
