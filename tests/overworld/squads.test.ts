import { describe, expect, test } from "vitest";
import { squadStats } from "../../src/army/squad.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { musterPrice } from "../../src/overworld/prices.ts";
import { setSquads, squadsOf } from "../../src/overworld/world.ts";
import { attempt, commander, endTurns, give, node, worldFrom } from "./lands.ts";

function camp(drawing: string) {
  const world = worldFrom(drawing);
  const { id } = commander(world);
  const [first = 0, second = 0] = squadsOf(world, id).map((squad) => squad.id);
  return { world, first: { commander: id, squad: first }, second, squads: () => squadsOf(world, id) };
}

describe("the squad editor", () => {
  test("guild halls hire units, up to four a squad, or in another's place", () => {
    const { world, first, squads } = camp("H@ ?g G1");
    const hire = { type: "hire", ...first, unit: "bow" } as const;
    expect(attempt(world, hire)).toBe("wrong_place");
    give(world, { type: "move", commander: first.commander, to: [1, 0] });
    give(world, hire);
    expect(attempt(world, hire)).toBe("limit_reached");
    expect(attempt(world, { ...hire, slot: -1 })).toBe("unknown");
    give(world, { ...hire, unit: "seer", slot: 1 });
    expect(squads()[0]).toMatchObject({ units: ["guard", "seer", "guard", "bow"], health: 40 });
    expect(world.stock.gold).toBe(800);
  });

  test("a unit can be transferred, and promoted to give the squad its role", () => {
    const { world, first, second, squads } = camp("H ?g@ G1");
    give(world, { type: "hire", ...first, unit: "guard" });
    give(world, { type: "transfer", ...first, slot: 0, toSquad: second });
    give(world, { type: "promote", commander: first.commander, squad: second, slot: 3 });
    expect(squads().map((squad) => squadStats(world.setup.army, squad).role)).toEqual([
      "melee",
      "melee",
      "magic",
    ]);
    expect(squads().map(({ health }) => health)).toEqual([30, 40, 30]);
    expect(attempt(world, { type: "transfer", ...first, slot: 0, toSquad: second })).toBe("limit_reached");
    expect(attempt(world, { type: "transfer", ...first, slot: 0, toSquad: first.squad })).toBe("unknown");
  });

  test("the cheap units of a plain squad cannot become fourth units elsewhere", () => {
    const { world, first, second } = camp("H@ G1");
    expect(attempt(world, { type: "transfer", ...first, slot: 0, toSquad: second })).toBe("limit_reached");
  });

  test("no edit heals", () => {
    const { world, first, second, squads } = camp("H ?g@ G1");
    give(world, { type: "hire", ...first, unit: "guard" });
    setSquads(
      world,
      first.commander,
      squads().map((squad) => (squad.id === first.squad ? { ...squad, health: 6 } : squad)),
    );
    for (let round = 0; round < 5; round++) {
      give(world, { type: "transfer", ...first, slot: 0, toSquad: second });
      give(world, {
        type: "transfer",
        commander: first.commander,
        squad: second,
        slot: 3,
        toSquad: first.squad,
      });
      expect(sumBy(squads(), ({ health }) => health)).toBeLessThanOrEqual(66);
    }
  });

  test("a squad that dismisses its last unit disbands", () => {
    const { world, first, squads } = camp("H@ G1");
    for (let unit = 0; unit < 3; unit++) give(world, { type: "dismiss", ...first, slot: 0 });
    expect(squads().map(({ name }) => name)).toEqual(["Bows", "Seers"]);
  });

  test("a squad takes any name of a sensible length", () => {
    const { world, first, squads } = camp("H@ G1");
    give(world, { type: "rename", ...first, name: " <b>Wolves</b> " });
    expect(["  ", "w".repeat(25)].map((name) => attempt(world, { type: "rename", ...first, name }))).toEqual([
      "bad_name",
      "bad_name",
    ]);
    expect(squads()[0]?.name).toBe("<b>Wolves</b>");
  });
});

describe("garrisons", () => {
  test("a squad is sent to any of the player's places, once, and fetched in person", () => {
    const { world, first, squads } = camp("@ ?t , +w , H G1");
    const tower = node(world, [3, 0]).id;
    expect(attempt(world, { type: "garrison", ...first, node: node(world, [1, 0]).id })).toBe("wrong_place");
    give(world, { type: "garrison", ...first, node: tower });
    expect([squads().length, squadsOf(world, tower).length]).toEqual([2, 1]);
    expect(attempt(world, { type: "garrison", ...first, node: world.home })).toBe("unknown");
    expect(attempt(world, { type: "withdraw", ...first })).toBe("wrong_place");
    give(world, { type: "move", commander: first.commander, to: [3, 0] });
    give(world, { type: "withdraw", ...first });
    expect(world.rosters.map(({ id }) => id)).toEqual([first.commander]);
  });

  test("a garrison can be mustered from afar, up to three squads", () => {
    const { world } = camp("@ , H G1");
    const muster = { type: "muster", holder: world.home, role: "ranged" } as const;
    expect([1, 2, 3, 4].map(() => attempt(world, muster))).toEqual([
      undefined,
      undefined,
      undefined,
      "limit_reached",
    ]);
    expect(squadsOf(world, world.home).map(({ name }) => name)).toEqual(["Bows 2", "Bows 3", "Bows 4"]);
    expect(world.stock.gold).toBe(1000 - 3 * 150);
  });

  test("a garrison drills, and a new level brings its health", () => {
    const world = worldFrom("H@ , , , G1", ({ rules }) => Object.assign(rules.places[0] ?? {}, { drill: 5 }));
    give(world, { type: "muster", holder: world.home, role: "melee" });
    endTurns(world, 2);
    expect(squadsOf(world, world.home)).toMatchObject([{ experience: 10, health: 34 }]);
    expect(squadsOf(world, commander(world).id)[0]?.experience).toBe(0);
  });

  test("a player with no squad and no gold is not stuck: the first new squad is free", () => {
    const { world, first } = camp("@ H G1");
    const muster = { type: "muster", holder: first.commander, role: "melee" } as const;
    setSquads(world, first.commander, []);
    world.stock = { ...world.stock, gold: 0 };
    expect(attempt(world, muster)).toBe("wrong_place");
    give(world, { type: "move", commander: first.commander, to: [1, 0] });
    give(world, muster);
    expect(musterPrice(world, "melee")).toBe(150);
    expect(attempt(world, muster)).toBe("cannot_afford");
  });
});
