import { canAfford } from "../../army/resources.ts";
import { MAX_SQUADS } from "../../army/squad.ts";
import type { CampaignAction } from "../../campaign/actions.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { chebyshev, EIGHT_WAYS, manhattan, offset, type Point } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import { isCutOff } from "../../overworld/blight/front.ts";
import type { Commander } from "../../overworld/components.ts";
import { isVacant } from "../../overworld/entities.ts";
import type { PlaceType } from "../../overworld/node-types.ts";
import { buildCost } from "../../overworld/prices.ts";
import { placeTypeOf } from "../../overworld/setup.ts";
import { factionHolding } from "../../overworld/sides.ts";
import { get } from "../../overworld/store.ts";
import { doomOf } from "../../overworld/systems/doom.ts";
import { growthOutlook } from "../../overworld/systems/growth.ts";
import { radiusOf } from "../../overworld/systems/influence.ts";
import { squadsOf, threatsOf, type World } from "../../overworld/world.ts";
import type { Appraiser } from "./appraiser.ts";
import { BADLY_HURT, woundsOf } from "./odds.ts";
import { accepted, canLearn, canUpgrade } from "./shopping.ts";

/** A place this near is walked to rather than built again. */
const NEAR = 4;
const GOLD_WORTH_A_HALL = 600;
const GOLD_WORTH_A_TEMPLE = 400;
/** Levels of growth a turn that a place must prevent to be built for that alone, when doom is at its height. */
const WORTHWHILE_SUPPRESSION = 0.08;
/** Towns founded later than this do not repay their materials. */
const LAST_TICK_TO_SETTLE = 8;

type Offer = (type: PlaceType) => boolean;

function affordableTypes(world: World): PlaceType[] {
  return world.setup.placeTypes.filter((type) => canAfford(world.stock, buildCost(world, type)));
}

function isOfferedNear(world: World, at: Point, offers: Offer): boolean {
  return world.nodes.some(
    (node) =>
      chebyshev(node.position, at) <= NEAR &&
      !factionHolding(world, node) &&
      !isCutOff(world, node) &&
      offers(placeTypeOf(world.setup, node.type)),
  );
}

/** Builds, under a commander, whatever they need and have no place nearby for. */
export function buildCamp(
  state: CampaignState,
  commander: Commander,
  gold: number,
  appraiser: Appraiser,
): CampaignAction | undefined {
  const { world } = state;
  const { position: at, id, mana } = commander;
  const types = isVacant(world, at) ? affordableTypes(world) : [];
  if (types.length === 0) return undefined;
  const { army, rules } = world.setup;
  const squads = squadsOf(world, id);
  const needs: [needed: () => boolean, offers: Offer][] = [
    [() => woundsOf(army, squads) >= BADLY_HURT, ({ healing }) => healing > rules.commanders.fieldHealing],
    [
      () =>
        gold >= GOLD_WORTH_A_HALL && (squads.length < MAX_SQUADS || canUpgrade(appraiser, commander, gold)),
      ({ hires }) => hires,
    ],
    [() => gold >= GOLD_WORTH_A_TEMPLE && canLearn(appraiser, commander, gold), ({ teaches }) => teaches],
    [() => 4 * mana < army.maxMana, (type) => type.mana > rules.commanders.fieldMana],
  ];
  for (const [needed, offers] of needs) {
    const type = types.find(offers);
    if (type && !isOfferedNear(world, at, offers) && needed()) {
      return accepted(state, { type: "build", nodeType: type.id, at });
    }
  }
  return undefined;
}

/** Builds where it slows the most growth, if that is enough to be worth the materials. */
function suppress(state: CampaignState, types: readonly PlaceType[]): CampaignAction | undefined {
  const { world } = state;
  const type = bestBy(types, ({ suppression, radius }) => suppression * radius);
  if (!type || type.suppression < world.setup.influence.suppression.growthPenalty) return undefined;
  const growing = threatsOf(world).flatMap((threat) => {
    const { rate, netModifier, interactions } = growthOutlook(world, threat);
    const [, weaker] = interactions.filter(({ relationship }) => relationship === "suppression");
    const added = Math.max(0, type.suppression + (weaker?.modifier ?? 0));
    const reach = radiusOf(world, threat) + type.radius;
    return rate > 0 ? [{ at: threat.position, reach, saved: rate * Math.min(1, added / netModifier) }] : [];
  });
  const least = WORTHWHILE_SUPPRESSION * (2 - doomOf(world).value / 100);
  const sites = growing
    .flatMap(({ at, reach }) => EIGHT_WAYS.map(([x, y]) => offset(at, [x * (reach >> 1), y * (reach >> 1)])))
    .map((site) => ({
      site,
      saved: sumBy(growing, ({ at, reach, saved }) => (manhattan(at, site) <= reach ? saved : 0)),
    }))
    .filter(({ saved }) => saved >= least);
  const home = get(world.nodes, world.home).position;
  const builds = sites
    .sort(
      (first, second) =>
        second.saved - first.saved || manhattan(first.site, home) - manhattan(second.site, home),
    )
    .map(({ site }): CampaignAction => ({ type: "build", nodeType: type.id, at: site }));
  return builds.find((build) => accepted(state, build));
}

/** Founds the place that pays best beside the home town, where raids come last. */
function settle(state: CampaignState, types: readonly PlaceType[]): CampaignAction | undefined {
  const { world } = state;
  const type = bestBy(types, ({ income }) => income.gold);
  const richest = Math.max(...world.setup.placeTypes.map(({ income }) => income.gold));
  if (!type || richest === 0 || type.income.gold < richest || world.tick > LAST_TICK_TO_SETTLE)
    return undefined;
  const home = get(world.nodes, world.home).position;
  const builds = EIGHT_WAYS.map(
    ([x, y]): CampaignAction => ({ type: "build", nodeType: type.id, at: offset(home, [3 * x, 3 * y]) }),
  );
  return builds.find((build) => accepted(state, build));
}

/** What to build with the materials that the commanders had no use for. */
export function buildRealm(state: CampaignState): CampaignAction | undefined {
  const types = affordableTypes(state.world);
  if (types.length === 0) return undefined;
  // Against blight, towers are saved for the lines that they hold.
  return (state.world.blight ? undefined : suppress(state, types)) ?? settle(state, types);
}
