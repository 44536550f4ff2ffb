import { offset, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { World } from "../../../overworld/world.ts";
import type { AnimationPlayer } from "../../kit/board/animation-player.ts";
import { banner } from "../../kit/board/common-effects.ts";
import { type MapView, overview } from "../controls/view.ts";
import { threatToken } from "../looks.ts";
import { boundsOf } from "../map/regions.ts";
import { crumbling, washing } from "./effects.ts";
import type { Fall } from "./fall.ts";
import { receding, turnIn, WAVE_SPAN, waveOver } from "./shifts.ts";
import type { ShownStains } from "./shown-stains.ts";
import { factionStyle } from "./stains-of.ts";

/** In milliseconds: the breath before the wave, the wave, and the look at the clean land after it. */
const WASH = { before: 120, wave: 750, after: 180 };
const COLLAPSE = { before: 650, wave: 1900, after: 550 };
const CRUMBLE_MS = 650;

/** Brings all of these tiles into view, no closer than the player was. */
function frame(view: MapView, tiles: readonly Point[]): void {
  const [left, top, width, height] = boundsOf(tiles, 1);
  const { centre, zoom } = overview({ width, height }, view.size.peek());
  view.camera.value = { centre: offset(centre, [left, top]), zoom: Math.min(zoom, view.camera.peek().zoom) };
}

/** Blight recedes in a wave from where the blow fell, and each threat crumbles as the wave comes to it. */
export async function showFall(
  player: AnimationPlayer,
  view: MapView,
  stains: ShownStains,
  before: World,
  { faction, threats, tiles, from, collapsed }: Fall,
): Promise<void> {
  const times = collapsed ? COLLAPSE : WASH;
  const total = times.before + times.wave + times.after;
  const swept = [...tiles, ...threats.map(({ position }) => position)];
  const wave = waveOver(swept, from);
  const recede = stains.animate(receding(before.map, tiles, factionStyle(before.setup, faction), wave));
  const camera = view.camera.peek();
  recede(0);
  if (collapsed) {
    frame(view, swept);
    player.decorate(times.before + 900, banner(`The ${faction} fall`, PALETTE.gold, { down: 0.17 }));
  } else view.reveal(from);
  const framed = view.camera.peek();
  for (const threat of threats) {
    const reached = times.before + times.wave * turnIn(wave, threat.position) * (1 - WAVE_SPAN);
    player.decorate(total, crumbling(threatToken(before, threat), reached / total, CRUMBLE_MS / total));
  }
  await player.tween(times.before);
  player.sound(collapsed ? "collapse" : "wash");
  if (collapsed) player.shake(7);
  player.decorate(times.wave, washing(wave, tiles));
  await player.tween(times.wave, recede);
  await player.tween(times.after);
  if (collapsed && view.camera.peek() === framed) view.camera.value = camera;
}
