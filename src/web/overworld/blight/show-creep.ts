import type { Signal } from "@preact/signals";
import type { CampaignEvent } from "../../../campaign/rules.ts";
import { PALETTE } from "../../../core/palette.ts";
import { frontOf } from "../../../overworld/blight/front.ts";
import { threatsOf, type World } from "../../../overworld/world.ts";
import { afterFrame } from "../../kit/after-frame.tsx";
import type { AnimationPlayer } from "../../kit/board/animation-player.ts";
import type { Front } from "../map/scene.ts";
import { sparking } from "./effects.ts";
import { CREEP_SPAN, creeping, flinching, overtaking, ownProgress } from "./shifts.ts";
import type { ShownStains } from "./shown-stains.ts";
import { factionStyle } from "./stains-of.ts";

const CREEP_MS = 700;
/** The new turn's hatching fades in from this part of the creep on. */
const HATCHING_FROM = 0.7;

/** The hatching while blight creeps: what it has yet to fill, and how strongly the new turn's shows. */
export interface Creep {
  readonly waiting: readonly Front[];
  readonly opacity: number;
}

/** Blight fills its hatched tiles, breaks on the lines, overtakes a rival, or flinches where it is held back. It holds nothing up. */
export function showCreep(
  player: AnimationPlayer,
  stains: ShownStains,
  creep: Signal<Creep | undefined>,
  world: World,
  events: readonly CampaignEvent[],
): void {
  const styleOf = ({ name }: { name: string }) => factionStyle(world.setup, name);
  const spreads = events.filter((event) => event.type === "blight_spread");
  const hurt = events.flatMap((event) => (event.type === "blight_held_back" ? event.faction : []));
  const clashes = events.filter((event) => event.type === "factions_clashed");
  const struck = [...clashes.flatMap(({ tiles }) => tiles), ...spreads.flatMap(({ held }) => held)];
  afterFrame(() => {
    if (struck.length > 0) player.decorate(CREEP_MS, sparking(struck));
    for (const { owner, position } of threatsOf(world))
      if (hurt.some(({ id }) => id === owner)) player.say(position, "Held back", PALETTE.good, 16);
  });
  if (spreads.length + hurt.length + clashes.length === 0) return;
  const advance = stains.animate([
    ...clashes.flatMap(({ tiles, faction }) => overtaking(world.map, tiles, styleOf(faction))),
    ...spreads.flatMap(({ tiles, faction }) => creeping(world.map, tiles, styleOf(faction))),
    ...hurt.flatMap((faction) => flinching(world.map, frontOf(world, faction.id), styleOf(faction))),
  ]);
  const show = (progress: number) => {
    advance(progress);
    const waiting = spreads.map(({ tiles, faction }) => ({
      colour: styleOf(faction).colour,
      next: tiles.filter((_, order) => ownProgress(progress, order / tiles.length, CREEP_SPAN) < 0.5),
      held: [],
    }));
    const opacity = Math.max(0, (progress - HATCHING_FROM) / (1 - HATCHING_FROM));
    creep.value = progress < 1 ? { waiting, opacity } : undefined;
  };
  // The frame that brings the new turn has enough to draw, and would swallow the first part of the creep.
  show(0);
  afterFrame(() => void player.tween(CREEP_MS, show));
}
