import { expect, test } from "vitest";
import { at, attack, battleFrom, cast, END, eventsOf, expectBoard, move, play } from "./drawn-battle.ts";

const having = (...abilities: string[]) => ({ abilities });

test("scratch: leaving the tile it aims at costs half its damage, piercing", () => {
  const game = battleFrom("B . . 1+ m 2 .", { m: { ...having("scratch"), attack_damage: 10 } });
  play(game, move(1, 2), move(2, 6));
  expect([at(game, 2).health, at(game, 6).health]).toEqual([30, 16]);
});

test("a squad downed by a scratch does not get away", () => {
  const game = battleFrom("B 1 . 2 m", { m: having("scratch") });
  at(game, 3).health = 3;
  expect(play(game, move(2, 2)).map(({ type }) => type)).toEqual(["damaged", "squad_downed"]);
});

test("guard: mobs beside it gain 2 defense, which does not stack", () => {
  const game = battleFrom("B 2 . g m g", { m: {}, g: having("guard") });
  play(game, attack(2, 4), END, attack(2, 3));
  expect([at(game, 4).health, at(game, 3).health]).toEqual([13, 11]);
});

test("hex: it pierces, and the victim deals half damage next round only", () => {
  const game = battleFrom("B . . 1+ h", { h: { ...having("hex"), max_health: 99 } });
  play(game, END);
  expect(at(game, 3).health).toBe(24);
  const blow = () => eventsOf(play(game, attack(1, 4)), "damaged")[0]?.amount;
  expect(blow()).toBe(5);
  play(game, cast("ward", [3, 0]), END);
  expect(blow()).toBe(9);
});

test("heal: instead of attacking it heals an ally at or below half health, never twice running", () => {
  const game = battleFrom(
    "B . . 1 . h m",
    { h: { ...having("heal"), attack_range: 2, attack_damage: 3 }, m: {} },
    { skirmish: { siege: true } },
  );
  at(game, 6).health = 7;
  const healed = [1, 2, 3, 4, 5, 6].map(() => eventsOf(play(game, END), "healed").length);
  expect(healed).toEqual([0, 1, 0, 1, 0, 0]);
  expect([at(game, 6).health, at(game, 3).health]).toEqual([13, 26]);
});

test("rally: mobs beside it deal more", () => {
  const game = battleFrom("1 B m r", { m: {}, r: having("rally") });
  play(game, END);
  expect(game.banner.health).toBe(21);
});

test("drain: it heals by half of what it takes", () => {
  const game = battleFrom("2 B m .", { m: having("drain") });
  play(game, attack(2, 2), END);
  expect(at(game, 2).health).toBe(14);
});

test("rise: it comes back once with half its health, and gives nothing the second time", () => {
  const game = battleFrom("B 2 . m", { m: { ...having("rise"), max_health: 8 } });
  play(game, attack(2, 3));
  expectBoard(game, "B 2 . !");
  play(game, END);
  expect(at(game, 3).health).toBe(4);
  play(game, attack(2, 3));
  expect([game.outcome?.won, at(game, 1).experience, game.loot.gold]).toEqual([true, 1, 0]);
});

test("remains that someone stands on stay down, even in the last round", () => {
  const game = battleFrom("B 2 1 . m", { m: { ...having("rise"), max_health: 8 } });
  play(game, END, END, END, attack(2, 4), move(1, 4), END);
  expect([game.outcome?.won, at(game, 4).health]).toEqual([true, 30]);
});

test("nothing rises or bursts from a pit", () => {
  const game = battleFrom("B . 1 m O", { m: having("rise", "burst") });
  play(game, attack(1, 3));
  expect([game.outcome?.won, at(game, 2).health]).toEqual([true, 30]);
});

test("burst: a death hurts everyone beside it, and can set off another", () => {
  const game = battleFrom("B 1 z z m", { z: { ...having("burst"), max_health: 3 }, m: {} });
  play(game, cast("spark", [2, 0]));
  expectBoard(game, "B 1 . . m");
  expect([at(game, 1).health, at(game, 4).health]).toEqual([27, 17]);
});

test("enrage: it hits harder from half health down", () => {
  const game = battleFrom("2 B m .", { m: { ...having("enrage"), max_health: 18 } });
  play(game, END, attack(2, 2), END);
  expect(game.banner.health).toBe(30 - 6 - 11);
});

test("pack: it deals more for each other mob beside its victim", () => {
  const game = battleFrom("1 . p B m", { p: having("pack"), m: {} });
  expect(eventsOf(play(game, END), "damaged").map(({ amount }) => amount)).toEqual([8, 6]);
});

test("entrench: it seeks cover, and is safer there", () => {
  const game = battleFrom("2 B . + m", { m: { ...having("entrench"), attack_range: 3, movement: 1 } });
  play(game, attack(2, 3));
  expect(at(game, 3).health).toBe(20 - (9 - 2 - 3));
});

test("steadfast: a shove does nothing", () => {
  const game = battleFrom("B . 1 m O", { m: having("steadfast") });
  play(game, attack(1, 3));
  expect(at(game, 3).health).toBe(11);
});

test("hunt: it prefers a squad to the banner", () => {
  const game = battleFrom("B m 2 .", { m: having("hunt") });
  play(game, END);
  expect([game.banner.health, at(game, 2).health]).toEqual([30, 15]);
});
