import "./trail-map.css";
import padlock from "virtual:icon/padlock";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../core/numbers.ts";
import type { Stop } from "../../history/trail-stops.ts";
import { Icon } from "../kit/icon.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useSize } from "../kit/use-size.ts";
import { Stars } from "../puzzle/stars.tsx";
import { landAt } from "./map/lands.ts";
import { MapArt } from "./map/map-art.tsx";
import { routeFor } from "./map/route.ts";

/** Wider than this, a panel stands on each side of the road. */
const NARROW = 1100;
const PANELS = 640;

interface TrailMapProps {
  stops: readonly Stop[];
  /** Places in `stops`: the level to play next, and the one on the card. */
  current: number;
  chosen: number;
  onChoose: (place: number) => void;
  onPlay: (place: number) => void;
}

export function TrailMap({ stops, current, chosen, onChoose, onPlay }: TrailMapProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const screen = useSize(scroller);
  const [touched, setTouched] = useState(false);
  const route = useMemo(
    () => routeFor(screen.width && stops.length, screen, screen.width - (innerWidth > NARROW ? PANELS : 0)),
    [stops.length, screen.width, screen.height],
  );
  useLayoutEffect(
    () => scroller.current?.scrollTo(0, (route.stops[chosen]?.[1] ?? 0) - screen.height / 2),
    [route],
  );

  const walk = (step: number) => () => {
    const button = scroller.current?.querySelectorAll("button")[clamp(chosen + step, 0, stops.length - 1)];
    button?.focus();
  };
  useKeys({
    ArrowUp: walk(1),
    ArrowRight: walk(1),
    ArrowDown: walk(-1),
    ArrowLeft: walk(-1),
    Enter: () => onPlay(chosen),
  });

  return (
    <div ref={scroller} class="trail-scroll">
      <div class="trail-map">
        {screen.width > 0 && <MapArt route={route} />}
        {[route.height - 60, ...route.borders].map((y, place) => {
          const crossing = route.road.find((point) => point[1] <= y)?.[0] ?? 0;
          const left =
            route.width / 2 + (crossing > route.width / 2 ? -1 : 1) * Math.min(190, route.width / 4);
          return (
            <p key={y} class="trail-land" style={{ left: `${left}px`, top: `${y}px` }}>
              {landAt(place).name}
            </p>
          );
        })}
        <ol>
          {stops.map(({ level: { number, title }, win, refusal: locked }, place) => {
            const stars = win?.stars ?? 0;
            const [x, y] = route.stops[place] ?? [0, 0];
            const standing = locked ? "locked" : `${stars} of 3 stars`;
            const classes = [
              "trail-stop",
              locked && "locked",
              stars > 0 && "won",
              place === chosen && "chosen",
            ];
            return (
              <li key={place} style={{ left: `${x}px`, top: `${y}px` }}>
                <button
                  type="button"
                  class={classes.filter(Boolean).join(" ")}
                  tabIndex={place === chosen ? 0 : -1}
                  aria-label={`Level ${number}, ${title}, ${standing}`}
                  aria-current={place === current ? "step" : undefined}
                  onPointerMove={({ pointerType }) => pointerType === "mouse" && onChoose(place)}
                  // A finger has no hover, so its first touch only brings a level to the card.
                  onPointerDown={({ pointerType }) => setTouched(pointerType !== "mouse" && place !== chosen)}
                  onFocus={() => onChoose(place)}
                  onClick={({ detail }) => (touched && detail > 0 ? onChoose : onPlay)(place)}
                >
                  {number}
                  {locked && <Icon outline={padlock} size={22} />}
                  {stars > 0 && <Stars count={stars} size={24} />}
                </button>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
