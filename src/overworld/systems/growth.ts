import { manhattan, neighbours, offset, type Point } from "../../core/grid.ts";
import { between, pick } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { isSpared } from "../blight/lines.ts";
import { type Commander, WHOLE_LEVEL, type WorldNode } from "../components.ts";
import { isAlly } from "../diplomacy/relations.ts";
import { addThreat, isVacant } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { figureOf } from "../figures.ts";
import { threatTypeOf } from "../setup.ts";
import { factionHolding } from "../sides.ts";
import { get } from "../store.ts";
import { isSeat, threatsOf, type World } from "../world.ts";
import { type Interaction, interactionsOf, netModifierOf, radiusOf } from "./influence.ts";

const CHILD_ATTEMPTS = 10;
const CHILD_RANGE = 3;
/** The share of a difficulty's pressure that also weakens containment. */
const CONTAINED_PRESSURE = 0.75;

function containingCommander(world: World, threat: WorldNode): Commander | undefined {
  const radius = radiusOf(world, threat);
  return world.commanders.find(({ position }) => manhattan(position, threat.position) <= radius);
}

function containment(world: World, threat: WorldNode): number {
  const { setup } = world;
  const pressure = setup.difficulty.overworldPressure;
  const slowdown = figureOf(world, threat.id, "containment", setup.config.threatGrowth.containmentSlowdown);
  return slowdown * (1 + CONTAINED_PRESSURE * (pressure - 1));
}

/** In millionths of a level. */
function growthPerTick(world: World, threat: WorldNode, netModifier: number): number {
  const { setup } = world;
  if (threat.intensity >= setup.config.threatGrowth.maxThreatIntensity || isAlly(world, threat.owner))
    return 0;
  if (setup.blight.arc.enabled && isSeat(world, threat.id)) return 0;
  const rate =
    figureOf(world, threat.id, "growth", threatTypeOf(setup, threat.type).growthRate) *
    setup.difficulty.overworldPressure;
  const slowdown = containingCommander(world, threat) ? containment(world, threat) : 1;
  return Math.round(rate * slowdown * netModifier * WHOLE_LEVEL);
}

/** How a threat will grow if everything stays where it is. */
export interface GrowthOutlook {
  /** Towards the next level, from 0 to 1. */
  readonly progress: number;
  /** Levels a turn. */
  readonly rate: number;
  /** End Turns until the next level. None at the highest intensity, or when growth is fully suppressed. */
  readonly turnsToGrow: number | undefined;
  readonly interactions: readonly Interaction[];
  /** 1 plus the interactions' modifiers, and at least 0. */
  readonly netModifier: number;
  /** `factor` multiplies growth. */
  readonly containment: { readonly commander: Commander; readonly factor: number } | undefined;
}

export function growthOutlook(world: World, threat: WorldNode): GrowthOutlook {
  const { progress } = get(world.growth, threat.id);
  const interactions = interactionsOf(world, threat);
  const netModifier = netModifierOf(interactions);
  const perTick = growthPerTick(world, threat, netModifier);
  const commander = containingCommander(world, threat);
  return {
    progress: progress / WHOLE_LEVEL,
    rate: perTick / WHOLE_LEVEL,
    turnsToGrow: perTick > 0 ? Math.ceil((WHOLE_LEVEL - progress) / perTick) : undefined,
    interactions,
    netModifier,
    containment: commander && { commander, factor: containment(world, threat) },
  };
}

const hasRoom = (world: World, { owner }: WorldNode, at: Point) =>
  isVacant(world, at) && !isSpared(world, owner, at);

function tileForChild(world: World, parent: WorldNode): Point | undefined {
  const step = () => between(world.random, -CHILD_RANGE, CHILD_RANGE);
  for (let attempt = 0; attempt < CHILD_ATTEMPTS; attempt++) {
    const at = offset(parent.position, [step(), step()]);
    if (hasRoom(world, parent, at)) return at;
  }
  return undefined;
}

function tileToSpreadTo(world: World, parent: WorldNode): Point | undefined {
  const vacant = neighbours(world.map, parent.position).filter((at) => hasRoom(world, parent, at));
  return vacant.length > 0 ? pick(world.random, vacant) : undefined;
}

/** Raises a threat by one level, unless it is at the highest. */
export function raiseIntensity(world: World, node: WorldNode, emit?: Emit<WorldEvent>): void {
  const highest = world.setup.config.threatGrowth.maxThreatIntensity;
  if (node.intensity >= highest) return;
  node.intensity++;
  if (node.intensity === highest) get(world.growth, node.id).progress = 0;
  const faction = required(factionHolding(world, node), "faction");
  emit?.({ type: "threat_evolved", node: { ...node }, faction: named(faction) });
}

function breed(world: World, parent: WorldNode, emit?: Emit<WorldEvent>): void {
  const type = threatTypeOf(world.setup, parent.type);
  const due =
    type.spreads || parent.intensity % world.setup.config.threatGrowth.childNodeSpawnThreshold === 0;
  if (!type.breeds || !due) return;
  const at = (type.spreads ? tileToSpreadTo : tileForChild)(world, parent);
  if (!at) return;
  const faction = required(factionHolding(world, parent), "faction");
  const child = addThreat(world, faction.id, type, at, 1);
  const cause = type.spreads ? "spread" : "child";
  emit?.({
    type: "threat_spawned",
    node: { ...child },
    faction: named(faction),
    cause,
    from: parent.position,
  });
}

export function growThreats(world: World, emit?: Emit<WorldEvent>): void {
  for (const threat of threatsOf(world)) {
    const growth = get(world.growth, threat.id);
    growth.progress += growthPerTick(world, threat, growth.netModifier);
    if (growth.progress < WHOLE_LEVEL) continue;
    growth.progress = 0;
    raiseIntensity(world, threat, emit);
    breed(world, threat, emit);
  }
}
