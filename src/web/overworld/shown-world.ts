import { scoutingReach } from "../../campaign/finality.ts";
import type { Point } from "../../core/grid.ts";
import { remembered } from "../../core/remembered.ts";
import { keepOutlookOf } from "../../overworld/blight/outlook.ts";
import type { Commander } from "../../overworld/components.ts";
import { hostilesNear } from "../../overworld/outlook.ts";
import { reachOf } from "../../overworld/systems/movement.ts";
import type { World } from "../../overworld/world.ts";
import { type Hunch, hunchOf } from "./fog/hunch.ts";
import type { Scene } from "./map/scene.ts";
import { sceneOf } from "./scene-of.ts";

/** Where a commander can go this turn, and what lies beyond. */
interface Range {
  /** With the commander's own tile, so that it leaves no hole. None once there are no steps left. */
  readonly reach: readonly Point[] | undefined;
  readonly scouting: readonly Point[];
  readonly hunch: Hunch | undefined;
  /** Nearest first. */
  readonly hostiles: ReturnType<typeof hostilesNear>;
}

/** The slow parts of showing one world, which never changes. Each is worked out once, and can be ahead of time. */
class ShownWorld {
  readonly scene: Scene;
  readonly #world: World;
  readonly #ranges = new Map<Commander, Range>();

  constructor(world: World) {
    keepOutlookOf(world);
    this.#world = world;
    this.scene = sceneOf(world);
  }

  rangeOf(commander: Commander): Range {
    return remembered(this.#ranges, commander, () => {
      const reach = reachOf(this.#world, commander);
      return {
        reach: reach.length > 0 ? [commander.position, ...reach] : undefined,
        scouting: scoutingReach(this.#world, commander),
        hunch: hunchOf(this.#world, commander),
        hostiles: hostilesNear(this.#world, commander),
      };
    });
  }
}

const shownWorlds = new WeakMap<World, ShownWorld>();

export function shownOf(snapshot: World): ShownWorld {
  return remembered(shownWorlds, snapshot, () => new ShownWorld(snapshot));
}
