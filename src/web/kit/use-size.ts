import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "../../core/grid.ts";

/** An element's size in CSS pixels; 0 by 0 until it has been laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watched = element.current;
    if (!watched) return;
    let [known, frame] = [size, 0];
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = watched;
      if (width === known.width && height === known.height) return;
      known = { width, height };
      setSize(known);
      // The render that follows may resize it again, which in the same frame is an error to the browser.
      observer.disconnect();
      frame = requestAnimationFrame(() => observer.observe(watched));
    });
    observer.observe(watched);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, [element]);
  return size;
}
