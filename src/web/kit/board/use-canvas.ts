import { type ReadonlySignal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../../core/grid.ts";
import { useApp } from "../../app/context.ts";
import { isolated, type Pen, penFor } from "../../art/pen.ts";
import { useSize } from "../use-size.ts";
import { FrameLoop } from "./frame-loop.ts";

/** A canvas to draw on. Its size is in device pixels, and so is the pen at the start of every call. */
export interface Surface extends Size {
  readonly pen: Pen;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
}

export interface Frame extends Surface {
  /** Seconds, for idle movement. There is none on a calm page. */
  readonly time: number | undefined;
}

interface Drawing<Kept> {
  /** The size in device pixels, where it must be exact. By default the size that CSS gives the element. */
  readonly pixels?: Size;
  /** Every frame covers all of it, so the browser need not draw what lies behind. */
  readonly opaque?: boolean;
  /** What `prepare` depends on, as for `useMemo`. */
  readonly inputs?: readonly unknown[];
  /**
   * Draws a still picture, or makes what `paint` keeps between frames: sprites, layers. It runs on a blank canvas,
   * and again when the inputs, the size or the density change, a font arrives or a lost context is restored.
   */
  prepare(surface: Surface): Kept;
  /**
   * Draws a frame: after `prepare`, a render, `redraw`, or a change to a signal that it read (`Effects` are one).
   * The last frame is still there, so clear or cover as much of it as has changed.
   */
  paint?(frame: Frame, kept: Kept): void;
  /** Asked after each frame. While it holds and the page is not calm, frames keep coming, 20 a second. */
  idles?(): boolean;
}

const restored = signal(0);

/**
 * Rises when the browser gives back a canvas context that it had taken away, which blanks off-screen pictures
 * too. Make its value an input of any `useMemo` that keeps pictures outside `prepare`.
 */
export const restoredContexts: ReadonlySignal<number> = restored;

/** Device pixels to a CSS pixel, following the browser's zoom and a move to another monitor. */
export function useDensity(): number {
  const [density, setDensity] = useState(devicePixelRatio);
  useEffect(() => {
    const query = matchMedia(`(resolution: ${density}dppx)`);
    const follow = () => setDensity(devicePixelRatio);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [density]);
  return density;
}

/** Keeps a canvas sized and drawn, and returns `redraw`, which asks for a frame. CSS must size the element. */
export function useCanvas<Kept>(
  canvas: RefObject<HTMLCanvasElement | null>,
  drawing: Drawing<Kept>,
): () => void {
  const { calm } = useApp();
  const [size, density] = [useSize(canvas), useDensity()];
  const { width, height } = drawing.pixels ?? {
    width: Math.round(size.width * density),
    height: Math.round(size.height * density),
  };
  const [fontsLoaded, setFontsLoaded] = useState(0);
  const latest = useRef(drawing);
  latest.current = drawing;
  const loop = useRef<FrameLoop | undefined>(undefined);
  const redraw = useMemo(() => () => loop.current?.request(), []);

  useLayoutEffect(() => {
    const listening = new AbortController();
    canvas.current?.addEventListener("contextrestored", () => restored.value++, listening);
    document.fonts.addEventListener("loadingdone", () => setFontsLoaded((count) => count + 1), listening);
    return () => listening.abort();
  }, [canvas]);

  // This comes first, so that a render which prepares afresh paints only once.
  useLayoutEffect(redraw);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width, height });
    if (width === 0 || height === 0) return;
    const surface = { pen: penFor(canvas.current, drawing.opaque), width, height, density };
    const kept = isolated(surface.pen, () => drawing.prepare(surface));
    if (!drawing.paint) return;
    loop.current = new FrameLoop(() => {
      const time = calm.value ? undefined : performance.now() / 1000;
      isolated(surface.pen, () => latest.current.paint?.({ ...surface, time }, kept));
      return time !== undefined && (latest.current.idles?.() ?? false);
    });
    loop.current.paintNow();
    return () => {
      loop.current?.stop();
      loop.current = undefined;
    };
  }, [width, height, density, fontsLoaded, restoredContexts.value, ...(drawing.inputs ?? [])]);

  return redraw;
}
