import type { Problem } from "../../core/problem.ts";
import { counted } from "../../core/words.ts";
import type { CampaignContent } from "../content.ts";

/** What can never be done, and what names a deed that is not there. */
export function* reviewDeeds({ deeds, overworld, ladder }: CampaignContent): Iterable<Problem> {
  const warning = (file: string, path: Problem["path"], message: string): Problem => ({
    severity: "warning",
    file,
    path,
    message,
  });
  for (const [index, { id, commander, conditions }] of deeds.entries()) {
    const needed = overworld.commanders.find((entry) => entry.id === commander);
    if (commander !== undefined && (!needed || needed.earnedBy === id)) {
      const why = needed ? `Only this deed earns ${needed.name}` : `commanders.json has no "${commander}"`;
      yield warning("deeds.json", [index, "commander"], `${why}, so it cannot be done.`);
    }
    for (const [at, { feat, min = 0, max = min }] of conditions.entries()) {
      const impossible = (why: string) =>
        warning("deeds.json", [index, "conditions", at], `${why}, so it cannot be done.`);
      if (min > max) yield impossible("`min` is above `max`");
      if (feat === "ladderStep" && min > ladder.steps.length)
        yield impossible(`The ladder has ${counted(ladder.steps.length, "step")}`);
    }
  }
  for (const kind of ["commanders", "relics"] as const) {
    const others: readonly { id: string }[] = overworld[kind === "relics" ? "commanders" : "relics"];
    for (const [index, { id, earnedBy }] of overworld[kind].entries()) {
      if (earnedBy === undefined) continue;
      const ofPrize = (message: string) => warning(`${kind}.json`, [index, "earnedBy"], message);
      if (!deeds.some((deed) => deed.id === earnedBy))
        yield ofPrize(`deeds.json has no "${earnedBy}", so this is never locked.`);
      if (others.some((other) => other.id === id))
        yield ofPrize(`A relic and a commander are both "${id}", so a deed that locks one locks both.`);
    }
  }
}
