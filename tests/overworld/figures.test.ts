import { expect, test } from "vitest";
import { NEUTRAL, PLAYER } from "../../src/overworld/components.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { hostileNodes, setStance, stanceOf } from "../../src/overworld/sides.ts";
import { restoreWorld, serializeWorld } from "../../src/overworld/snapshot.ts";
import { radiusOf } from "../../src/overworld/systems/influence.ts";
import { raidTarget } from "../../src/overworld/systems/raids.ts";
import { commander, endTurns, faction, node, worldFrom } from "./lands.ts";

test("a commander has their own modifiers and their side's, additions first, and keeps them in a save", () => {
  const world = worldFrom("G1 , H@ @");
  const usual = commander(world).movesLeft;
  addModifiers(world, PLAYER, [{ figure: "movement", add: 0, times: 2 }]);
  addModifiers(world, commander(world).id, [{ figure: "movement", add: 1, times: 1 }]);
  endTurns(world);
  const restored = restoreWorld(serializeWorld(world), world.setup);
  expect(restored.commanders.map(({ movesLeft }) => movesLeft)).toEqual([2 * (usual + 1), 2 * usual]);
});

test("a faction's modifiers reach its own threats and no others", () => {
  const world = worldFrom("G1 N1 H");
  const radii = () => [radiusOf(world, node(world, [0, 0])), radiusOf(world, node(world, [1, 0]))];
  const [own = 0, other] = radii();
  addModifiers(world, faction(world).id, [{ figure: "radius", add: 3, times: 1 }]);
  expect(radii()).toEqual([own + 3, other]);
});

test("factions are hostile to the player, rivals of each other, and leave the neutrals alone", () => {
  const world = worldFrom("G1 N1 H");
  const sides = [PLAYER, faction(world, "Necromancers").id, NEUTRAL];
  expect(sides.map((side) => stanceOf(world, side, faction(world).id))).toEqual([
    "hostile",
    "rival",
    "peaceful",
  ]);
});

test("a faction at peace neither raids nor can be attacked", () => {
  const world = worldFrom("G1 N1 H");
  expect(raidTarget(world, faction(world))?.target.id).toBe(world.home);
  setStance(world, PLAYER, faction(world).id, "peaceful");
  expect(raidTarget(world, faction(world))).toBeUndefined();
  expect(hostileNodes(world)).toEqual([node(world, [1, 0])]);
});
