import { expect, test } from "vitest";
import type * as z from "zod";
import { boonSchema } from "../../src/army/boon.ts";
import { spellsFileSchema } from "../../src/army/spells.ts";
import { squadOf } from "../../src/army/squad.ts";
import { traitsOfSquad } from "../../src/battle/blueprints.ts";
import { forecastOf } from "../../src/battle/forecast.ts";
import type { BattleEvent } from "../../src/battle/rules.ts";
import { restoreBattle, serializeBattle } from "../../src/battle/save.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import {
  at,
  attack,
  battleFrom,
  cast,
  END,
  eventsOf,
  type Mobs,
  move,
  play,
  refusal,
} from "./drawn-battle.ts";
import { army } from "./test-content.ts";

type Parts = Pick<z.input<typeof boonSchema>, "squads" | "banner">;

const HARMLESS = { max_health: 20, attack_damage: 1, defense: 0, movement: 0 };
const FRAIL = { ...HARMLESS, max_health: 1 };

/** Squad 1 deals 9 and shoves, and squad 2 deals 9 from two to four tiles away. */
function withRelic(parts: Parts, board: string, mobs: Mobs = { m: HARMLESS, f: FRAIL }) {
  return battleFrom(board, mobs, { setup: { boons: [boonSchema.parse({ id: "r", name: "R", ...parts })] } });
}

function withSpell(spell: object, board: string, mobs: Mobs = { m: HARMLESS }) {
  const { spells } = spellsFileSchema.parse({
    maxMana: 30,
    spells: [{ id: "s", name: "S", mana: 1, target: "mob", ...spell }],
  });
  return battleFrom(board, mobs, { setup: { spells } });
}

const flashes = (events: readonly BattleEvent[]) => eventsOf(events, "trait_acted").map(({ id }) => id);

test("a shove passes down a line of mobs, and each collision is answered", () => {
  const battle = withRelic(
    {
      squads: {
        modifiers: [{ figure: "shove_chain", add: 1 }],
        reactions: [{ when: "collision", effect: "damage", amount: 1 }],
      },
    },
    "B 1 m m m . .",
  );
  play(battle, attack(1, 2));
  expect([2, 3, 5].map((x) => at(battle, x).health)).toEqual([20 - 9 - 4 - 1, 20 - 4 - 4 - 1, 20 - 4]);
});

test("a shove is answered only if it moves its target, and a spell's by the banner", () => {
  const cuts: Parts["squads"] = { reactions: [{ when: "shove", effect: "damage", amount: 4 }] };
  const battle = withRelic({ squads: cuts, banner: cuts }, "B 1 m # m .\n. . . . . .");
  play(battle, attack(1, 2), cast("gust", [4, 0], [1, 0]));
  expect([at(battle, 2).health, at(battle, 5).health]).toEqual([20 - 9 - 4, 20 - 4]);
});

test("a squad attacks again after a kill, but only once a round", () => {
  const battle = withRelic(
    { squads: { reactions: [{ when: "attack", if: "other_fallen", effect: "ready", to: "self" }] } },
    "B 2 . f f m",
  );
  play(battle, attack(2, 3), attack(2, 4));
  expect(refusal(battle, attack(2, 5))).toBe("already_attacked");
  play(battle, END, attack(2, 5));
  expect(refusal(battle, attack(2, 5))).toBe("already_attacked");
});

test("a second spell can be cast but no third, and what acts once a round does so again in the next", () => {
  const battle = withRelic(
    {
      banner: {
        reactions: [
          { when: "spell_cast", effect: "recast" },
          { when: "spell_cast", effect: "mana", amount: 2, once: "round" },
        ],
      },
    },
    "B 1 . . m",
  );
  const spark = cast("spark", [4, 0]);
  play(battle, spark, spark);
  expect([refusal(battle, spark), battle.mana]).toEqual(["already_cast", 30 - 5 + 2 - 5]);
  play(battle, END, spark);
  expect(battle.mana).toBe(22 - 5 + 2);
});

test("what acts once a battle waits until something comes of it, and stays spent in a save", () => {
  const battle = withRelic(
    { banner: { reactions: [{ when: "round_end", effect: "mana", amount: 2, once: "battle" }] } },
    "B 1 . . m",
  );
  play(battle, END, cast("spark", [4, 0]), END);
  expect(battle.mana).toBe(27);
  const restored = restoreBattle(serializeBattle(battle), battle.setup);
  play(restored, END);
  expect(restored.mana).toBe(27);
});

test("a last stand outlives one deadly blow, as the forecast says", () => {
  const battle = withRelic({ squads: { modifiers: [{ figure: "last_stand", add: 10 }] } }, "B . 2 m", {
    m: { ...HARMLESS, attack_damage: 50 },
  });
  const squad = at(battle, 2);
  const { losses, threats } = forecastOf(battle);
  expect([losses.get(2)?.fatal, threats[0]?.victim]).toEqual([false, squad]);
  const events = play(battle, END);
  expect([squad.health, flashes(events)]).toEqual([10, [2]]);
  play(battle, END);
  expect(squad.health).toBe(0);
});

test.each([
  ["moved", [move(2, 2)], []],
  ["other_unhurt", [], [cast("spark", [4, 0])]],
] as const)("a modifier flashes only when `%s` holds", (condition, holding, failing) => {
  const blow = (before: readonly Parameters<typeof play>[1][]) => {
    const modifiers = [{ figure: "damage", add: 2, if: condition } as const];
    const battle = withRelic({ squads: { modifiers } }, "B 2 . . m");
    play(battle, ...before);
    const events = play(battle, attack(2, 4));
    return [eventsOf(events, "damaged")[0]?.amount, flashes(events)];
  };
  expect(blow(holding)).toEqual([11, [2]]);
  expect(blow(failing)).toEqual([9, []]);
});

test("one squad's poison opens a mob to the next", () => {
  const battle = withRelic(
    {
      squads: {
        modifiers: [{ figure: "damage", add: 2, if: "other_poisoned" }],
        reactions: [{ when: "hit", effect: "status", status: "poisoned", amount: 1 }],
      },
    },
    "B 2 1 m .",
  );
  const blows = eventsOf(play(battle, attack(2, 3), attack(1, 3)), "damaged");
  expect(blows.map(({ amount }) => amount)).toEqual([9, 11]);
});

test("a cheaper spell and a harder collision flash", () => {
  const battle = withRelic(
    {
      squads: { modifiers: [{ figure: "collision_damage", add: 1 }] },
      banner: { modifiers: [{ figure: "spell_cost", add: -1 }] },
    },
    "B 1 m #\n. . . .",
  );
  expect(flashes(play(battle, attack(1, 2), cast("spark", [2, 0])))).toEqual([1, 0]);
});

test("a spell on a row catches all of it, and no other", () => {
  const battle = withSpell(
    { area: "row", onCast: [{ effect: "damage", amount: 7, only: "foes" }] },
    `
    B 1 . m # m
    . . . m . .`,
  );
  play(battle, cast("s", [3, 0]));
  expect([at(battle, 1), at(battle, 3), at(battle, 5), at(battle, 3, 1)].map(({ health }) => health)).toEqual(
    [30, 13, 13, 20],
  );
});

test("a beguiled mob strikes its neighbour instead", () => {
  const battle = withSpell({ onCast: [{ effect: "beguile" }] }, "B 2 m m", {
    m: { ...HARMLESS, attack_damage: 6 },
  });
  play(battle, cast("s", [2, 0]), END);
  expect([at(battle, 1).health, at(battle, 3).health]).toEqual([21, 14]);
});

test("a skirmish leaves out the spells that say so", () => {
  const spells = army.spells.map((spell) => (spell.id === "spark" ? spell : { ...spell, inSkirmish: false }));
  const { content } = battleFrom("B 1 m .").setup;
  const setup = skirmishSetup({ ...army, spells }, content, skirmishSchema.parse({}));
  expect(setup.spells.map(({ id }) => id)).toEqual(["spark"]);
});

test("a passive for mixed squads needs a leader of another kind", () => {
  const following = { name: "Mate", mixedOnly: true };
  const mixed = { ...army, units: army.units.map((unit) => ({ ...unit, following })) };
  const hasIt = (units: string[]) =>
    traitsOfSquad(mixed, squadOf(mixed, 1, units)).some(({ name }) => name === "Mate");
  expect([hasIt(["bow", "bow"]), hasIt(["bow", "wand"])]).toEqual([false, true]);
});
