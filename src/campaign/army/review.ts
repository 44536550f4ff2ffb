import { reviewTraitLists } from "../../army/review-traits.ts";
import type { Problem } from "../../core/problem.ts";
import type { IslandBoon } from "../../overworld/files/relics.ts";
import type { CampaignContent } from "../content.ts";

const warning = (file: string, path: Problem["path"], message: string): Problem => {
  return { severity: "warning", file, path, message };
};

function* reviewBoon(file: string, path: Problem["path"], boon: IslandBoon): Iterable<Problem> {
  const parts = ["squads", "banner"] as const;
  const acts = parts.some((part) => boon[part]?.modifiers?.length || boon[part]?.reactions?.length);
  if (!acts && boon.island.length === 0)
    yield warning(
      file,
      [...path, "id"],
      `"${boon.id}" does nothing. Give it \`squads\`, \`banner\` or \`island\`.`,
    );
  for (const part of parts) {
    for (const problem of reviewTraitLists(boon[part] ?? {}, part === "banner"))
      yield { ...problem, file, path: [...path, part, ...problem.path] };
  }
  for (const [index, { add, times }] of boon.island.entries()) {
    if (add === 0 && times === 1)
      yield warning(
        file,
        [...path, "island", index, "figure"],
        "This modifier changes nothing. Give it `add` or `times`.",
      );
  }
}

function* reviewPerks({ army }: CampaignContent): Iterable<Problem> {
  const highest = army.levels.experience.length + 1;
  for (const [index, perk] of (army.perks ?? []).entries()) {
    if (perk.level > highest)
      yield warning(
        "perks.json",
        [index, "level"],
        `Squads stop at level ${highest}, so none is offered "${perk.id}".`,
      );
    for (const problem of reviewTraitLists(perk))
      yield { ...problem, file: "perks.json", path: [index, ...problem.path] };
  }
}

function* reviewCommanders({ overworld: { commanders }, campaign }: CampaignContent): Iterable<Problem> {
  for (const [index, { trait }] of commanders.entries())
    yield* reviewBoon("commanders.json", [index, "trait"], trait);
  const open = commanders.filter(({ earnedBy }) => earnedBy === undefined).length;
  if (commanders.length > 0 && open < campaign.start.commanders) {
    const message = `A campaign starts with ${campaign.start.commanders} commanders, and only ${open} need no deed. The rest are only a name.`;
    yield warning("commanders.json", [], message);
  }
}

/** What is legal and cannot work in relics, commanders, perks and offers. */
export function* reviewRewards(content: CampaignContent): Iterable<Problem> {
  const { relics } = content.overworld;
  const { offers } = content.campaign;
  for (const [index, relic] of relics.entries()) yield* reviewBoon("relics.json", [index], relic);
  yield* reviewCommanders(content);
  yield* reviewPerks(content);
  if (
    relics.length > 0 &&
    offers.choices > 0 &&
    offers.relic + offers.unit + offers.spell + offers.purse === 0
  )
    yield warning("campaign.json", ["offers", "relic"], "Every weight is 0, so only bosses offer anything.");
}
