import { expect, test } from "vitest";
import { plainSquad } from "../../src/army/squad.ts";
import { ROLES } from "../../src/army/units.ts";
import type { Encounter } from "../../src/battle/encounter.ts";
import { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import { winChance } from "../../src/battle/strength.ts";
import { army, contentOf, mob } from "./test-content.ts";

const ABILITIES = abilitiesFileSchema.parse(
  Object.entries({
    idle: {},
    thorns: { reactions: [{ when: "hurt", effect: "damage", amount: 4 }] },
    regrowth: { reactions: [{ when: "round_start", effect: "heal", to: "self", amount: 5 }] },
    hide: { modifiers: [{ figure: "damage_taken", times: 0.5 }] },
    frail: { modifiers: [{ figure: "damage_taken", times: 2 }] },
  }).map(([id, lists]) => ({ id, name: id, description: "", ...lists })),
);

function contentWith(abilities: string[]) {
  const imp = mob("imp", { max_health: 14, attack_damage: 5, movement: 3, abilities });
  return { ...contentOf([imp], [{ specific_mobs: ["imp", "imp", "imp", "imp"] }]), abilities: ABILITIES };
}

const plain = contentWith([]);

function chanceWith(more: Partial<Encounter>, content = plain): number {
  return winChance(army, content, {
    faction: "Imps",
    intensity: 1,
    tag: "common",
    squadPreferences: [],
    garrisoned: false,
    defence: false,
    generator: "tactical_biome",
    biome: "grassland",
    combatIntensity: 1,
    sizeOffset: 0,
    squads: ROLES.map((role, index) => plainSquad(army, index + 1, role)),
    mana: 0,
    spells: [],
    ...more,
  });
}

test.each(["thorns", "regrowth", "hide"])(
  "%s, which the estimate has never seen, helps whoever has it",
  (id) => {
    expect(chanceWith({ mobAbilities: [id] })).toBeLessThan(chanceWith({}));
    expect(chanceWith({}, contentWith([id]))).toBeLessThan(chanceWith({}));
    expect(chanceWith({ squadAbilities: [id] })).toBeGreaterThan(chanceWith({}));
  },
);

test("an ability that does nothing counts for nothing, and a weakness counts against its holder", () => {
  expect(chanceWith({ mobAbilities: ["idle"], squadAbilities: ["idle"] })).toBe(chanceWith({}));
  expect(chanceWith({ mobAbilities: ["frail"] })).toBeGreaterThan(chanceWith({}));
});
