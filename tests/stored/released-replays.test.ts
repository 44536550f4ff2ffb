import { expect, test } from "vitest";
import { checkReplay, parseReplay } from "../../src/history/replay.ts";
import { fixtureText } from "./released.ts";

function check(name: string) {
  const opened = parseReplay(fixtureText(name));
  if (opened.refused) throw new Error(opened.message);
  return checkReplay(opened.value);
}

test.each([
  ["replay-puzzle-v1", 8, "spreaders cleared"],
  ["replay-puzzle-given-up-v1", 4, "gave up"],
  ["replay-siege-v1", 259, "all waves cleared"],
  ["replay-campaign-v1", 998, "every threat destroyed"],
])("%s plays to its recorded end", (name, actions, reason) => {
  expect(check(name)).toMatchObject({ actions, outcome: { reason }, divergence: undefined });
});

test.each([
  ["replay-fights-twice-v1", 45, "have fought this turn"],
  ["replay-survive-v1", 5, "leads to another position"],
])("%s plays up to the action that a mended rule decides otherwise, and says so", (name, played, cause) => {
  const { actions, divergence } = check(name);
  expect(actions).toBe(played);
  expect(divergence?.message).toContain(cause);
  expect(divergence?.message).toContain("It was made by Encroach 0.1.0");
});
