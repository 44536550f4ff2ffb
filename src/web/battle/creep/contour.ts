import type { Point, Size } from "../../../core/grid.ts";
import { partWay } from "../../art/easing.ts";

const CORNERS: readonly Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The closed lines along which a grid of heights crosses 0, by marching squares. Its border must lie below 0. */
export function contoursOf({ width, height }: Size, heights: Float32Array): Point[][] {
  const heightAt = (x: number, y: number) => heights[y * width + x] ?? 0;
  const links = new Map<number, { at: Point; next: number }>();
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const inside = heightAt(x, y) > 0;
      const same = ([across, down]: Point) => heightAt(x + across, y + down) > 0 === inside;
      if (CORNERS.every(same)) continue;
      const crossings = CORNERS.flatMap(([across, down], side) => {
        const [toAcross, toDown] = CORNERS[(side + 1) % 4] ?? [0, 0];
        const from: Point = [x + across, y + down];
        const to: Point = [x + toAcross, y + toDown];
        const [start, end] = [heightAt(...from), heightAt(...to)];
        if (start > 0 === end > 0) return [];
        const edge = (from[1] + to[1]) * 2 * width + from[0] + to[0];
        return [{ edge, leaves: start > 0, at: partWay(from, to, start / (start - end)) }];
      });
      for (const [place, { edge, leaves, at }] of crossings.entries())
        if (leaves) links.set(edge, { at, next: crossings[(place + 1) % crossings.length]?.edge ?? edge });
    }
  }
  const loops: Point[][] = [];
  for (const start of links.keys()) {
    const loop: Point[] = [];
    for (let edge = start, link = links.get(edge); link; edge = link.next, link = links.get(edge)) {
      loop.push(link.at);
      links.delete(edge);
    }
    loops.push(loop);
  }
  return loops;
}
