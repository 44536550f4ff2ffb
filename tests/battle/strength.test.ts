import { describe, expect, test } from "vitest";
import { plainSquad } from "../../src/army/squad.ts";
import { ROLES } from "../../src/army/units.ts";
import type { Encounter } from "../../src/battle/encounter.ts";
import { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import { OBJECTIVE_IDS } from "../../src/battle/files/objectives.ts";
import { battleFileSchema } from "../../src/battle/files/settings.ts";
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

describe("with nests and objectives", () => {
  const CALL = abilitiesFileSchema.parse([
    {
      id: "call",
      name: "Call",
      description: "",
      reactions: [{ when: "aimed", effect: "summon", to: "self", mob: "imp", amount: 1 }],
    },
  ]);

  function nested(objective: object, chief: Parameters<typeof mob>[1] = {}) {
    const content = contentOf(
      [
        mob("imp", { max_health: 14, movement: 3 }),
        mob("chief", { max_health: 40, movement: 3, ...chief }),
        mob("nest", { max_health: 9, spread: 2 }),
      ],
      [{ specific_mobs: ["imp", "imp", "imp"] }, { specific_mobs: ["chief"] }],
    );
    const settings = battleFileSchema.parse({
      ...content.settings,
      factions: [{ id: "Imps", bossWave: "w2", leaderWave: "w2", nest: "nest" }],
      objectives: OBJECTIVE_IDS.map((id) => ({ id, name: id, nests: 1, rounds: 8, ...objective })),
      creep: { harm: 3 },
    });
    return { ...content, settings, abilities: CALL };
  }

  test.each(OBJECTIVE_IDS)("more nests, deeper blight and fewer rounds make %s harder", (objective) => {
    const usual = chanceWith({ objective }, nested({}));
    expect(chanceWith({ objective }, nested({ nests: 3 }))).toBeLessThan(usual);
    expect(chanceWith({ objective, blightDepth: 1 }, nested({}))).toBeLessThan(usual);
    expect(chanceWith({ objective }, nested({ rounds: 4 }))).toBeLessThan(usual);
  });

  test("no other objective has the odds of a hold", () => {
    const content = nested({});
    const [hold, ...others] = OBJECTIVE_IDS.map((objective) => chanceWith({ objective }, content));
    expect(others).not.toContain(hold);
  });

  test("a boss in its arena, which no wave follows, has odds too", () => {
    const content = nested({});
    const factions = content.settings.factions.map((faction) => ({ ...faction, arena: "pit" }));
    const chance = chanceWith({ tag: "boss" }, { ...content, settings: { ...content.settings, factions } });
    expect(chance).toBeGreaterThan(0);
    expect(chance).toBeLessThan(1);
  });

  test("a leader who summons, or has a second phase, is harder", () => {
    const against = (chief: Parameters<typeof mob>[1]) =>
      chanceWith({ objective: "leader" }, nested({}, chief));
    expect(against({ abilities: ["call"] })).toBeLessThan(against({}));
    const phase = (abilities: string[]) => ({ second_phase: { name: "Wrath", description: "", abilities } });
    expect(against(phase(["call"]))).toBeLessThan(against(phase([])));
  });
});
