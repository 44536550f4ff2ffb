import type { Problem } from "../../core/problem.ts";
import type { CampaignContent } from "../content.ts";

/** What can never be done, and what names a deed that is not there. */
export function* reviewDeeds({ deeds, overworld }: CampaignContent): Iterable<Problem> {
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
    for (const [at, { min = 0, max = min }] of conditions.entries()) {
      if (min > max)
        yield warning("deeds.json", [index, "conditions", at], "`min` is above `max`, so it cannot be done.");
    }
  }
  for (const kind of ["commanders", "relics"] as const) {
    for (const [index, { earnedBy }] of overworld[kind].entries()) {
      if (earnedBy === undefined || deeds.some(({ id }) => id === earnedBy)) continue;
      yield warning(
        `${kind}.json`,
        [index, "earnedBy"],
        `deeds.json has no "${earnedBy}", so this is never locked.`,
      );
    }
  }
}
