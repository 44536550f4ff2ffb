import type { Point, Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";

/** `centre` is in tiles from the map's top left corner; `zoom` is a tile's width in CSS pixels. */
export interface Camera {
  readonly centre: Point;
  readonly zoom: number;
}

const CLOSEST_ZOOM = 64;
const FARTHEST_ZOOM = 7;

/** A camera and the size of what it is shown in, with tiles snapped to whole device pixels to stay sharp. */
export class Lens {
  readonly size: Size;
  readonly density: number;
  /** A tile's width in device pixels, then in CSS pixels. */
  readonly pixels: number;
  readonly zoom: number;
  /** The map's top left corner, in device pixels. */
  readonly origin: Point;

  constructor({ centre, zoom }: Camera, size: Size, density = devicePixelRatio) {
    this.size = size;
    this.density = density;
    this.pixels = Math.max(1, Math.round(zoom * density));
    this.zoom = this.pixels / density;
    this.origin = [
      Math.round((size.width * density) / 2 - centre[0] * this.pixels),
      Math.round((size.height * density) / 2 - centre[1] * this.pixels),
    ];
  }

  /** Where the middle of a tile is shown, in CSS pixels. */
  show([x, y]: Point): Point {
    return [
      (this.origin[0] + (x + 0.5) * this.pixels) / this.density,
      (this.origin[1] + (y + 0.5) * this.pixels) / this.density,
    ];
  }

  tileAt([x, y]: Point): Point {
    return [
      Math.floor((x * this.density - this.origin[0]) / this.pixels),
      Math.floor((y * this.density - this.origin[1]) / this.pixels),
    ];
  }

  /** Whether a tile is in view, or within `margin` CSS pixels of it. */
  sees(tile: Point, margin: number): boolean {
    const [x, y] = this.show(tile);
    return x > -margin && y > -margin && x < this.size.width + margin && y < this.size.height + margin;
  }
}

export function centredOn(camera: Camera, [x, y]: Point): Camera {
  return { ...camera, centre: [x + 0.5, y + 0.5] };
}

/** Drags the map by so many CSS pixels, but never out of sight. */
export function panned({ centre, zoom }: Camera, [across, down]: Point, map: Size): Camera {
  return {
    centre: [clamp(centre[0] - across / zoom, 0, map.width), clamp(centre[1] - down / zoom, 0, map.height)],
    zoom,
  };
}

/** `anchor`, in CSS pixels from the middle of the view, stays over the same ground. */
export function zoomed(camera: Camera, factor: number, map: Size, anchor: Point = [0, 0]): Camera {
  const zoom = clamp(camera.zoom * factor, FARTHEST_ZOOM, CLOSEST_ZOOM);
  const drift = 1 - zoom / camera.zoom;
  return panned({ ...camera, zoom }, [anchor[0] * drift, anchor[1] * drift], map);
}

/** Shows the whole map. */
export function framing(map: Size, view: Size): Camera {
  const zoom = Math.floor(Math.min(view.width / map.width, view.height / map.height));
  return { centre: [map.width / 2, map.height / 2], zoom: clamp(zoom, 1, CLOSEST_ZOOM) };
}
