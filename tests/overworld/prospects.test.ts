import { expect, test } from "vitest";
import { blightOutlook, keepOutlookOf } from "../../src/overworld/blight/outlook.ts";
import { lostLandOf } from "../../src/overworld/blight/stains.ts";
import { sparedByBuilding, threatSpread, tilesTakenNext, winAt } from "../../src/overworld/prospects.ts";
import { placeTypeOf } from "../../src/overworld/setup.ts";
import { conquer } from "../../src/overworld/systems/conquest.ts";
import { cloneWorld } from "../../src/overworld/world.ts";
import { withBlight } from "./blighted.ts";
import { give, node, worldFrom } from "./lands.ts";

test("a win washes and spares what was promised, and leaves the faction's other threats held back", () => {
  const world = worldFrom("G2 , , , , , , H , , , , , G1", withBlight());
  const [beaten, other] = [node(world, [0, 0]), node(world, [13, 0])];
  expect(threatSpread(world, other)).toEqual({ takes: 2, held: 0, heldBack: false, stained: 1 });
  expect(winAt(world, beaten)).toMatchObject({ collapses: false, washes: 2, spares: 6 });
  conquer(world, beaten);
  expect(lostLandOf(world)).toBe(1);
  expect(threatSpread(world, other)).toMatchObject({ takes: 0, heldBack: true });
});

test("a snapshot's outlook is worked out once, and its clones have their own", () => {
  const snapshot = worldFrom("G2 , , , , , , , @ H", withBlight());
  const afresh = blightOutlook(snapshot);
  keepOutlookOf(snapshot);
  expect(blightOutlook(snapshot)).toEqual(afresh);
  expect(blightOutlook(snapshot)[0]).toBe(blightOutlook(snapshot)[0]);
  const later = cloneWorld(snapshot);
  conquer(later, node(later, [0, 0]));
  expect(blightOutlook(later)).toEqual([]);
});

test("a site spares what its tower holds once it is built and manned", () => {
  const world = worldFrom("G2 , , , , , , , @ H", withBlight());
  expect(sparedByBuilding(world, placeTypeOf(world.setup, "watchtower"), [6, 0])).toBe(2);
  give(world, { type: "build", nodeType: "watchtower", at: [6, 0] });
  expect(tilesTakenNext(world)).toBe(4);
  give(world, { type: "muster", holder: node(world, [6, 0]).id, role: "melee" });
  expect(tilesTakenNext(world)).toBe(2);
});
