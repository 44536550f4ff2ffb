import { expect, test } from "vitest";
import { isStalemate } from "../../src/bots/battle/stalemate.ts";
import { battleValue } from "../../src/bots/battle/value.ts";
import { attack, battleFrom, END, eventsOf, play } from "./drawn-battle.ts";
import { playRound } from "./greedy-round.ts";

test("it walks round a mob to shove it into a pit", () => {
  const game = battleFrom(`
    B . . . .
    . . 1 m .
    . . . O .`);
  expect(eventsOf(playRound(game), "mob_despawned")).toMatchObject([{ cause: "pit" }]);
});

test("it kills the mob at the banner before one that threatens nothing", () => {
  const game = battleFrom("m . 2 . B m", { m: { max_health: 9 } });
  game.mana = 0;
  playRound(game);
  expect(game.bannerUntouched).toBe(true);
});

test("it casts a spell to save the banner, and keeps its mana otherwise", () => {
  const mobs = { m: { max_health: 99, attack_damage: 50, abilities: ["steadfast"] } };
  const alone = (board: string) => battleFrom(board, mobs, { skirmish: { team: ["melee"] } });
  const [pressed, safe] = [alone("m B . 1"), alone("m . B 1")];
  expect(eventsOf(playRound(pressed), "cast")).toMatchObject([{ spell: "ward" }]);
  expect(eventsOf(playRound(safe), "cast")).toEqual([]);
});

test("it goes after a mob that never comes", () => {
  const game = battleFrom(
    `B 2 . . . . . . .
     # # # # # # # # .
     m . . . . . . . .`,
    { m: {} },
    { skirmish: { siege: true } },
  );
  for (let round = 0; round < 12; round++) playRound(game);
  expect(game.outcome?.won).toBe(true);
});

test("a siege wave that it cannot finish is a stalemate a hundred rounds after it took over", () => {
  const turret = { attack_range: 4, attack_damage: 99, max_health: 99 };
  const game = battleFrom("B 1 . . . . . . m", { m: turret }, { skirmish: { siege: true } });
  while (!isStalemate(game, 1) && !game.outcome && game.round < 200) playRound(game);
  expect([game.round, game.outcome, isStalemate(game, game.round)]).toEqual([101, undefined, false]);
});

test("battleValue ranks a loss, a hurt banner, a hurt mob and a win in that order", () => {
  const after = [
    [{ type: "retreat" } as const],
    [END],
    [attack(2, 2)],
    [attack(2, 2), END, attack(2, 2)],
  ].map((actions) => {
    const game = battleFrom("2 B m .", { m: { max_health: 18 } });
    play(game, ...actions);
    return battleValue(game);
  });
  expect(after).toEqual([...new Set(after)].sort((first, second) => first - second));
  expect(after.every((value) => value >= 0 && value <= 1)).toBe(true);
});
