import { describe, expect, test } from "vitest";
import { spellsFileSchema } from "../../src/army/spells.ts";
import { goalSchema } from "../../src/battle/files/objectives.ts";
import { goalProgress } from "../../src/battle/goals.ts";
import type { BattleState } from "../../src/battle/rules.ts";
import { BATTLE_BOTS } from "../../src/bots/by-name.ts";
import { eventsOf } from "./drawn-battle.ts";
import { playRound } from "./greedy-round.ts";
import { battleFor } from "./nested.ts";

const NO_SPELLS = { setup: { spells: [] } };
const TOUGH = { m: { max_health: 999 } };

function playToEnd(game: BattleState, bot = BATTLE_BOTS.greedy) {
  const events = [];
  while (!game.outcome) events.push(...playRound(game, bot));
  return events;
}

describe("creep", () => {
  const BOARD = "m . 2 B . n";

  test("it kills a nest before a mob that threatens nothing, and the mob first if that would fell the banner", () => {
    const mobs = { m: { max_health: 9, attack_damage: 40 }, n: { spread: 3 } };
    const killedOn = (board: string) =>
      eventsOf(playRound(battleFor({ id: "hold" }, board, mobs, NO_SPELLS)), "mob_despawned");
    expect(killedOn("m . 2 B . n . . . m")).toMatchObject([{ kind: "n" }]);
    expect(killedOn("m B 2 . . n . . . m")).toMatchObject([{ kind: "m" }]);
  });

  test("it steps off creep, and does not stop on a hatched tile", () => {
    const game = battleFor({ id: "hold" }, "B 2* . . n . m", { ...TOUGH, n: { max_health: 99 } }, NO_SPELLS);
    expect(eventsOf(playRound(game), "damaged").map(({ side }) => side)).toEqual(["mob"]);
  });

  test("it cleanses the empty ground where creep would take a captive", () => {
    const { spells } = spellsFileSchema.parse({
      maxMana: 30,
      spells: [{ id: "wash", name: "Wash", mana: 4, target: "tile", onCast: [{ effect: "cleanse" }] }],
    });
    const game = battleFor({ id: "rescue", captives: 1 }, "B 1 . . . . . . C n m", TOUGH, {
      setup: { spells },
    });
    const events = [...playRound(game), ...playRound(game)];
    expect(eventsOf(events, "cast")).toMatchObject([{ at: [8, 0] }]);
    expect(game.outcome).toBeUndefined();
  });

  test("ignores-nests aims neither attack nor spell at one, even to win", () => {
    const game = battleFor({ id: "nests" }, BOARD, TOUGH);
    const events = playToEnd(game, BATTLE_BOTS["ignores-nests"]);
    const aims = [...eventsOf(events, "attacked"), ...eventsOf(events, "cast")].map(({ at }) => at);
    expect(aims).toContainEqual([0, 0]);
    expect(aims).not.toContainEqual([5, 0]);
    expect(game.outcome?.won).toBe(false);
  });
});

test("nests: it leaves a mob in reach for a far nest", () => {
  const game = battleFor({ id: "nests", rounds: 3 }, "m . 2 B . . . . . . . . . . n", TOUGH, NO_SPELLS);
  playToEnd(game);
  expect(game.outcome).toEqual({ won: true, reason: "nests destroyed" });
});

test("leader: it shoots the leader rather than another that it could kill", () => {
  const game = battleFor(
    { id: "leader" },
    "l . 2 B m",
    { l: { max_health: 40 }, m: { max_health: 9 } },
    NO_SPELLS,
  );
  expect(eventsOf(playRound(game), "attacked")).toMatchObject([{ at: [0, 0] }]);
});

describe("rescue", () => {
  test("squads split up, each to a captive of its own", () => {
    const board = `
      C . . . . . 1 2 . . . . . . C
      # # # # # # B # # # # # # # #
      m # # # # # # # # # # # # # #`;
    const game = battleFor({ id: "rescue", captives: 2, rounds: 3 }, board, TOUGH, NO_SPELLS);
    playToEnd(game);
    expect(game.outcome).toEqual({ won: true, reason: "captives freed" });
  });

  test("it shoves away the mob beside a captive", () => {
    const game = battleFor({ id: "rescue", captives: 1 }, "B 1 . C m .", TOUGH, NO_SPELLS);
    playRound(game);
    expect(game.freed).toBe(1);
  });
});

test("escort: it keeps up with the wagon, and kills what blocks its way", () => {
  const mobs = { ...TOUGH, w: { max_health: 9, attack_damage: 1 } };
  const game = battleFor({ id: "escort", rounds: 5 }, "m . 2 B . . . w . . . E", mobs, NO_SPELLS);
  playToEnd(game);
  expect(game.outcome).toEqual({ won: true, reason: "wagon arrived" });
});

test("escape: every squad breaks off and takes an exit of its own", () => {
  const game = battleFor({ id: "escape", rounds: 4 }, "m 1 2 3 B . . . . . E E E", TOUGH, NO_SPELLS);
  playToEnd(game);
  expect(game.outcome).toEqual({ won: true, reason: "escaped" });
});

test("it gives no order to a squad that is well placed", () => {
  const game = battleFor({ id: "escape", exitRound: 3 }, "m # B . 1E E", TOUGH, NO_SPELLS);
  expect(eventsOf(playRound(game), "moved")).toEqual([]);
});

test("the search bot goes out of its way for the optional goal, and the greedy bot does not", () => {
  const chest = goalSchema.parse({ id: "chest", name: "Chest", deed: "chest", count: 1 });
  const reachedBy = (name: "greedy" | "search") => {
    const setup = { spells: [], goals: { choices: [chest], share: 1 } };
    const game = battleFor({ id: "nests" }, "$ . . . 2 B . n # m", { n: { max_health: 36 } }, { setup });
    playToEnd(game, BATTLE_BOTS[name]);
    return [game.outcome?.won, goalProgress(game)?.reached];
  };
  expect([reachedBy("greedy"), reachedBy("search")]).toEqual([
    [true, false],
    [true, true],
  ]);
});
