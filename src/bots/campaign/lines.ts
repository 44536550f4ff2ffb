import { canAfford } from "../../army/resources.ts";
import type { CampaignAction } from "../../campaign/actions.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { EIGHT_WAYS, manhattan, offset, type Point } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import { lineRadius } from "../../overworld/blight/lines.ts";
import { blightOutlook } from "../../overworld/blight/outlook.ts";
import { PLAYER } from "../../overworld/components.ts";
import { buildCost, musterPrice } from "../../overworld/prices.ts";
import { get } from "../../overworld/store.ts";
import { playerPlaces, squadsOf, type World, worldWith } from "../../overworld/world.ts";
import { accepted } from "./shopping.ts";

/** Tiles a turn that a line must hold to be worth a tower, and to be worth a squad in one that stands. */
const WORTH_A_TOWER = 7;
const WORTH_A_SQUAD = 2;
/** Sites are tried this far from the hatched tiles, and around every so many of them. */
const STANDOFF = 2;
const SAMPLING = 4;

function hatchedTiles(world: World): Point[] {
  return blightOutlook(worldWith(world, { heldBack: [] })).flatMap(({ next }) => next);
}

function heldFrom(site: Point, radius: number, hatched: readonly Point[]): number {
  return sumBy(hatched, (tile) => Number(manhattan(tile, site) <= radius));
}

/** Musters a squad for an empty place whose line would hold some of the coming blight. */
export function manLine(state: CampaignState, gold: number): CampaignAction | undefined {
  const { world } = state;
  const empty = playerPlaces(world).flatMap((place) => {
    const radius = squadsOf(world, place.id).length === 0 ? lineRadius(world, place, 1) : undefined;
    return radius === undefined ? [] : { place, radius };
  });
  if (empty.length === 0 || musterPrice(world, "melee") > gold) return undefined;
  const hatched = hatchedTiles(world);
  const post = empty.find(({ place, radius }) => heldFrom(place.position, radius, hatched) >= WORTH_A_SQUAD);
  return post && accepted(state, { type: "muster", holder: post.place.id, role: "melee" });
}

/** Builds a tower where its line would hold the most of the coming blight, if there is gold to man it. */
export function buildLine(state: CampaignState, gold: number): CampaignAction | undefined {
  const { world } = state;
  const type = world.setup.placeTypes.find(
    (place) =>
      lineRadius(world, { id: PLAYER, type: place.id }, 1) && canAfford(world.stock, buildCost(world, place)),
  );
  if (!type || musterPrice(world, "melee") > gold) return undefined;
  const radius = lineRadius(world, { id: PLAYER, type: type.id }, 1) ?? 0;
  const hatched = hatchedTiles(world);
  const home = get(world.nodes, world.home).position;
  return hatched
    .filter((_, index) => index % SAMPLING === 0)
    .flatMap((tile) => EIGHT_WAYS.map(([x, y]) => offset(tile, [STANDOFF * x, STANDOFF * y])))
    .map((site) => ({ site, held: heldFrom(site, radius, hatched) }))
    .filter(({ held }) => held >= WORTH_A_TOWER)
    .sort(
      (first, second) =>
        second.held - first.held || manhattan(first.site, home) - manhattan(second.site, home),
    )
    .map(({ site }): CampaignAction => ({ type: "build", nodeType: type.id, at: site }))
    .find((build) => accepted(state, build));
}
