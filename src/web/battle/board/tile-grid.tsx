import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contains, indexOf, ORTHOGONAL, offset, type Point, pointAt, samePoint } from "../../../core/grid.ts";
import { partWay } from "../../art/easing.ts";
import { ARROW_KEYS } from "../../kit/arrow-keys.ts";
import { keyName, useKeys } from "../../kit/use-keys.ts";
import { shownAt, tileShownAt, type View } from "../field/view.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeTile } from "../words/tiles.ts";
import { TileButton } from "./tile-button.tsx";

const SHOVE_WORDS = ["up", "left", "right", "down"];
const SHOVE_TURNS = [-90, 180, 0, 90];

function place([column, row]: Point) {
  return { "--column": column, "--row": row };
}

/** A button over every tile, for the pointer, the keyboard and screen readers alike. */
export function TileGrid({ input, view }: { input: BattleInput; view: View }) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [state, aim, squad] = [input.controller.state.value, input.aim.value, input.squad.value];
  const [cursor, setCursor] = useState<Point>();
  const home = cursor ?? squad?.tile.point ?? state.board.banner.point;
  const focus = (at: Point, kind = "tile") =>
    grid.current?.querySelector<HTMLElement>(`.battle-${kind}[data-tile="${at}"]`)?.focus();
  const hasFocus = () =>
    document.activeElement !== grid.current && (grid.current?.contains(document.activeElement) ?? false);

  const step = (direction: Point) => {
    if (aim) return focus(tileShownAt(view, offset(shownAt(view, aim), direction)), "shove");
    const next = offset(shownAt(view, home), direction);
    const at = hasFocus() && contains(view, next) ? tileShownAt(view, next) : home;
    setCursor(at);
    focus(at);
  };
  useKeys(Object.fromEntries([...ARROW_KEYS].map(([key, direction]) => [key, () => step(direction)])));

  // The cursor goes with the selection, so that the next squad's orders start from where it stands.
  useLayoutEffect(() => {
    setCursor(undefined);
    if (squad && hasFocus()) focus(squad.tile.point);
  }, [squad?.id]);

  const shoving = useRef(false);
  useLayoutEffect(() => {
    if (shoving.current && !aim && document.activeElement === document.body) focus(home);
    shoving.current = aim !== undefined && hasFocus();
  }, [aim]);

  const camping = useRef(false);
  useLayoutEffect(() => {
    if (camping.current && !state.inCamp && document.activeElement === document.body) grid.current?.focus();
    camping.current = state.inCamp;
  }, [state.inCamp]);

  return (
    <fieldset
      ref={grid}
      tabIndex={-1}
      class="battle-tiles"
      aria-label="Battlefield. Arrow keys move, Enter acts."
      aria-busy={input.controller.busy}
      data-landmark="board"
      inert={state.inCamp && !input.controller.watching}
      onKeyDown={(event) => {
        const direction = ARROW_KEYS.get(keyName(event));
        if (!direction && keyName(event) !== "Space") return;
        event.preventDefault();
        if (direction) step(direction);
        else if (!event.repeat) input.endRound();
      }}
      onKeyUp={(event) => keyName(event) === "Space" && event.preventDefault()}
      onContextMenu={(event) => input.cancel() && event.preventDefault()}
    >
      {state.board.tiles.map((_, index) => {
        const shown = pointAt(view, index);
        const tile = state.board.tiles[indexOf(state.board.map, tileShownAt(view, shown))];
        return (
          tile && (
            <TileButton
              key={tile.index}
              class="battle-tile"
              input={input}
              at={tile.point}
              aria-label={describeTile(state, input.forecast.value, tile)}
              tabIndex={samePoint(tile.point, home) ? 0 : -1}
              style={place(shown)}
            />
          )
        );
      })}
      {aim &&
        ORTHOGONAL.map((direction, way) => {
          const beside = offset(shownAt(view, aim), direction);
          return (
            <TileButton
              key={SHOVE_WORDS[way]}
              class="battle-shove"
              input={input}
              at={tileShownAt(view, beside)}
              aria-label={`Shove ${SHOVE_WORDS[way]}`}
              tabIndex={0}
              style={place(partWay(shownAt(view, aim), beside, contains(view, beside) ? 1 : 0.7))}
            >
              <svg viewBox="-12 -12 24 24" aria-hidden="true">
                <path d="M-7 -3H0V-8L9 0L0 8V3H-7z" transform={`rotate(${SHOVE_TURNS[way]})`} />
              </svg>
            </TileButton>
          );
        })}
    </fieldset>
  );
}
