import { expect, test } from "vitest";
import { reviewArmy } from "../../src/army/review.ts";
import { spellsFileSchema } from "../../src/army/spells.ts";
import type { Army } from "../../src/army/squad.ts";
import type { RoleStats } from "../../src/army/units.ts";
import { army } from "../battle/test-content.ts";
import { load } from "../support/packs.ts";

const ranged = (more: Partial<RoleStats>) => ({
  roles: { ...army.roles, ranged: { ...army.roles.ranged, ...more } },
});

const spell = (more: object) =>
  spellsFileSchema.parse({ maxMana: 30, spells: [{ id: "s", name: "S", mana: 5, target: "mob", ...more }] });

test.each<[string, Partial<Army>, string[]]>([
  ["a sound army", {}, []],
  ["a range that holds no tile", ranged({ minRange: 5 }), ["warning roles.ranged.minRange"]],
  ["a plain unit of another role", ranged({ plainUnit: "wand" }), ["warning roles.ranged.plainUnit"]],
  [
    "levels out of order",
    { levels: { ...army.levels, experience: [25, 10] } },
    ["error levels.experience.1"],
  ],
  ["a spell dearer than full mana", spell({ damage: 1, mana: 31 }), ["warning spells.0.mana"]],
  ["a spell without an effect", spell({}), ["warning spells.0.id"]],
  ["a ward on a mob", spell({ ward: true }), ["warning spells.0.ward"]],
  ["a shove on a friend", spell({ target: "friend", shove: 1 }), ["warning spells.0.shove"]],
  ["a shove around a friend", spell({ target: "friend", shove: 1, area: "plus" }), []],
])("%s", (_, changes, problems) => {
  const found = reviewArmy({ ...army, ...changes }).map(
    ({ severity, path }) => `${severity} ${path.join(".")}`,
  );
  expect(found).toEqual(problems);
});

test("a pack whose levels are out of order does not load", () => {
  const { pack, diagnostics } = load({ "units.json": { levels: { experience: [10, 15, 5] } } });
  expect(pack).toBeUndefined();
  expect(diagnostics).toMatchObject([
    { file: "units.json", message: expect.stringContaining("rising order") },
  ]);
});
