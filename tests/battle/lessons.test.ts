import { expect, test } from "vitest";
import type { BattleState } from "../../src/battle/state.ts";
import { LESSONS } from "../../src/web/coach/lessons.ts";
import { attack, battleFrom, play } from "./drawn-battle.ts";

function lessonsDue(battle: BattleState): string[] {
  const situation = { battle, happened: () => false, onShow: () => true };
  return LESSONS.filter(({ due, done }) => due(situation) && !done?.(situation)).map(({ id }) => id);
}

test("a parting blow is taught only while a squad that it aims at can still move", () => {
  const game = battleFrom("B . . 1 m", { m: { abilities: ["scratch"], max_health: 99 } });
  expect(lessonsDue(game)).toContain("parting blow");
  expect(lessonsDue(battleFrom("B . . 1 m"))).not.toContain("parting blow");
  play(game, attack(1, 4));
  expect(lessonsDue(game)).not.toContain("parting blow");
});

test("spells are taught in the first round, and ending it only once no attack is left", () => {
  const game = battleFrom("B . . 1 m", { m: { max_health: 99 } });
  expect(lessonsDue(game)).toEqual(["attack", "spells"]);
  play(game, attack(1, 4));
  expect(lessonsDue(game)).toEqual(["end round", "spells"]);
});

test("ending the round is not taught with no mob left to strike back", () => {
  const game = battleFrom("B . . 1 m", { m: { max_health: 1 } });
  play(game, attack(1, 4));
  expect(lessonsDue(game)).toEqual([]);
});
