import "./trail.css";
import house from "virtual:icon/house";
import { useState } from "preact/hooks";
import { sumBy } from "../../core/numbers.ts";
import { type Trail, winOf } from "../../history/progress.ts";
import { frontierOf, stopsOf } from "../../history/trail-stops.ts";
import { useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { Star } from "../puzzle/stars.tsx";
import { BoosterStock } from "./booster-stock.tsx";
import { LevelCard } from "./level-card.tsx";
import { TrailMap } from "./trail-map.tsx";
import { useTrail } from "./use-trail.ts";

function Levels({ trail }: { trail: Trail }) {
  const app = useApp();
  const content = app.content.value;
  const { levels } = content.pack;
  const stops = stopsOf(trail, content.pack);
  const current = Math.min(frontierOf(trail, levels), levels.length - 1);
  const [pointed, setPointed] = useState(current);
  const chosen = Math.min(pointed, levels.length - 1);
  const onCard = stops[chosen];

  function play(place: number): void {
    const stop = stops[place];
    if (stop?.refusal) app.refuse(stop.refusal);
    else if (stop) app.play({ kind: "puzzle", level: stop.level.name }, { origin: "trail" });
  }

  return (
    <>
      <TrailMap stops={stops} current={current} chosen={chosen} onChoose={setPointed} onPlay={play} />
      {onCard && <LevelCard {...onCard} content={content} onPlay={() => play(chosen)} />}
      <BoosterStock trail={trail} />
    </>
  );
}

export function TrailScreen() {
  const app = useApp();
  const { pack } = app.content.value;
  const trail = useTrail(pack)?.trail;
  const stars = sumBy(pack.levels, ({ name }) => (trail && winOf(trail, name)?.stars) ?? 0);
  useKeys({ Escape: () => app.open("menu") });
  return (
    <div class="screen trail">
      <TopBar
        title="Puzzle trail"
        start={<Button class="bare" icon={house} label="Title screen" onPress={() => app.go("title")} />}
        end={
          <p class="trail-total row">
            <Star earned size={24} />
            <span>
              <b class="gold">{stars}</b>
              <span class="trail-possible"> of {3 * pack.levels.length} stars</span>
            </span>
          </p>
        }
      />
      {trail && <Levels trail={trail} />}
    </div>
  );
}
