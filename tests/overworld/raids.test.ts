import { describe, expect, test } from "vitest";
import { PLAYER } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { arrivedRaid, raidIntensity, raidTarget } from "../../src/overworld/systems/raids.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { endTurns, faction, node, ofType, worldFrom } from "./lands.ts";

describe("raids", () => {
  test("a raid aims at the nearest player node, within a reach that grows with strength", () => {
    const world = worldFrom("G1 g ?t , , , , , , +w , H");
    const aim = (strength: number) => raidTarget(world, { ...faction(world), strength });
    expect(aim(2)).toBeUndefined();
    expect(aim(3)).toMatchObject({ origin: [1, 0], target: { position: [9, 0] } });
    expect(aim(20)).toMatchObject({ target: { position: [9, 0] } });
  });

  test("it is announced, arrives two turns later, and takes a node with no garrison and no commander", () => {
    const world = worldFrom("G1 , , , +t , H");
    faction(world).intent = "raid";
    expect(ofType(endTurns(world), "raid_announced")).toMatchObject([
      { turns: 2, intensity: 3, origin: [0, 0] },
    ]);
    endTurns(world);
    expect(node(world, [4, 0]).owner).toBe(PLAYER);
    expect(ofType(endTurns(world), "place_captured")).toMatchObject([{ defended: false }]);
    expect(node(world, [4, 0])).toMatchObject({ owner: faction(world).id, intensity: 3 });
  });

  test("a garrison or a commander makes it wait for a fight", () => {
    const [garrisoned, visited] = [worldFrom("G1 , , , +t , H"), worldFrom("G1 , , , +t@ , H")];
    addSquad(garrisoned, node(garrisoned, [4, 0]).id, "melee");
    for (const world of [garrisoned, visited]) {
      faction(world).intent = "raid";
      endTurns(world, 3);
      expect(arrivedRaid(world)?.target).toBe(node(world, [4, 0]).id);
      expect(node(world, [4, 0]).owner).toBe(PLAYER);
    }
  });

  test("a raid costs 3 strength, and the faction idles until it scores again", () => {
    const world = worldFrom("G1 , , , +t , H");
    faction(world).intent = "raid";
    expect(ofType(endTurns(world, 5), "raid_announced")).toHaveLength(1);
    expect(faction(world)).toMatchObject({ strength: 7, intent: "idle" });
  });

  test("its intensity is the base plus a share of strength, scaled by pressure and capped", () => {
    const intensities = (difficulty: string) => {
      const world = worldFrom("G1 H", undefined, { difficulty });
      return [4, 5, 14, 15, 90].map((strength) => raidIntensity(world, { ...faction(world), strength }));
    };
    expect(intensities("Fair")).toEqual([1, 2, 3, 4, 5]);
    expect(intensities("Cruel")).toEqual([2, 4, 5, 5, 5]);
  });

  test("with no place in reach, raiders raise a threat of the raid's intensity on the border", () => {
    const world = worldFrom(`G1 ${", ".repeat(20)}H`);
    faction(world).intent = "raid";
    endTurns(world, 3);
    expect(threatsOf(world)).toMatchObject([{}, { position: [1, 0], intensity: 3 }]);
    expect(faction(world)).toMatchObject({ strength: 7, intent: "idle" });
  });

  test("a captured place strengthens its captor", () => {
    const world = worldFrom("G1 , +t , H", ({ rules }) =>
      Object.assign(rules.raids, { strengthFromCapture: 8 }),
    );
    faction(world).intent = "raid";
    endTurns(world, 3);
    expect(faction(world).strength).toBe(10 - 3 + 8);
  });

  test("a raid whose target has already fallen disbands", () => {
    const world = worldFrom("G1 N1 , +t , , H");
    for (const raider of world.factions) raider.intent = "raid";
    const events = endTurns(world, 3);
    expect(ofType(events, "place_captured")).toMatchObject([{ faction: { name: "Gremlins" } }]);
    expect(ofType(events, "raid_disbanded")).toMatchObject([{ faction: { name: "Necromancers" } }]);
  });
});
