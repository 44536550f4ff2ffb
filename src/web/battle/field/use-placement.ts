import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, Size } from "../../../core/grid.ts";
import { useSize } from "../../kit/use-size.ts";
import { type View, viewOf } from "./view.ts";

/** Where the board lies on a screen, in CSS pixels. */
export interface Placement {
  readonly corner: Point;
  readonly tile: number;
  readonly view: View;
}

const LEAST_TILE = 16;

/** Fits the board into the arena, upright if that is taller than it is wide. Nothing until they are laid out. */
export function usePlacement(arena: RefObject<HTMLElement | null>, board: Size): Placement | undefined {
  const room = useSize(arena);
  return useMemo(() => {
    const element = arena.current;
    if (!element || room.width === 0) return undefined;
    const view = viewOf(board, room.height > room.width);
    const tile = Math.max(
      LEAST_TILE,
      Math.floor(Math.min(room.width / view.width, room.height / view.height)),
    );
    const corner: Point = [
      element.offsetLeft + Math.round((room.width - view.width * tile) / 2),
      element.offsetTop + Math.round((room.height - view.height * tile) / 2),
    ];
    return { corner, tile, view };
  }, [room.width, room.height, board.width, board.height]);
}
