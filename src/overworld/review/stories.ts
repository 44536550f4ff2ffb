import { type Problem, problemsIn } from "../../core/problem.ts";
import type { OverworldContent } from "../content.ts";

const PLACEHOLDER = /\{(\w+)\}/g;

function* reviewWords(
  file: string,
  path: Problem["path"],
  words: string,
  known: readonly string[],
): Iterable<Problem> {
  for (const [written, key = ""] of words.matchAll(PLACEHOLDER)) {
    if (known.includes(key)) continue;
    const choices = known.map((own) => `{${own}}`).join(", ");
    yield problemsIn(file)(
      "warning",
      path,
      `Nothing is filled in for ${written}, so it is shown as it is. Use ${choices}.`,
    );
  }
}

/** What is legal and cannot work in quests, scenes and diplomacy. */
export function* reviewStories({ quests, scenes, diplomacy }: OverworldContent): Iterable<Problem> {
  for (const [index, template] of quests.templates.entries()) {
    for (const field of ["name", "text"] as const)
      yield* reviewWords("quests.json", ["templates", index, field], template[field], [
        "place",
        "target",
        "faction",
      ]);
  }
  const cast = ["commander", "threat", "faction"];
  for (const [index, { text, choices }] of scenes.scenes.entries()) {
    yield* reviewWords("scenes.json", ["scenes", index, "text"], text, cast);
    for (const [each, choice] of choices.entries()) {
      for (const field of ["text", "result"] as const)
        yield* reviewWords("scenes.json", ["scenes", index, "choices", each, field], choice[field], cast);
    }
  }
  for (const [index, { faction, deals, unit }] of diplomacy.factions.entries()) {
    if (unit && !deals.includes("alliance"))
      yield problemsIn("diplomacy.json")(
        "note",
        ["factions", index, "unit"],
        `The ${faction} make no alliance, so they never lend this unit.`,
      );
  }
}
