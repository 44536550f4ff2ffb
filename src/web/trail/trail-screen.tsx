import "./trail.css";
import house from "virtual:icon/house";
import { useState } from "preact/hooks";
import { sumBy } from "../../core/numbers.ts";
import { frontierOf, type Trail, winOf } from "../../history/progress.ts";
import { useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { Star } from "../puzzle/stars.tsx";
import { LevelCard } from "./level-card.tsx";
import { Pouch } from "./pouch.tsx";
import { TrailMap } from "./trail-map.tsx";
import { useTrail } from "./use-trail.ts";
import { hasOwnLevels } from "./which-trail.ts";

function Levels({ trail }: { trail: Trail }) {
  const app = useApp();
  const content = app.content.value;
  const { levels } = content.pack;
  const frontier = frontierOf(trail, levels);
  const current = Math.min(frontier, levels.length - 1);
  const [pointed, setPointed] = useState(current);
  const chosen = Math.min(pointed, levels.length - 1);
  const level = levels[chosen];
  // A pack's own levels are all open, since their designer must be able to try any of them.
  const lastOpen = hasOwnLevels(content.pack) ? levels.length : frontier;
  const refusalAt = (place: number) =>
    place > lastOpen ? `Win level ${levels[place - 1]?.number} first.` : undefined;

  function play(place: number): void {
    const [wanted, refusal] = [levels[place], refusalAt(place)];
    if (refusal) app.refuse(refusal);
    else if (wanted) app.play({ kind: "puzzle", level: wanted.name }, { origin: "trail" });
  }

  const stops = levels.map(({ name, number, title }, place) => ({
    number,
    title,
    stars: winOf(trail, name)?.stars ?? 0,
    locked: place > lastOpen,
  }));
  return (
    <>
      <TrailMap stops={stops} current={current} chosen={chosen} onChoose={setPointed} onPlay={play} />
      {level && (
        <LevelCard
          level={level}
          content={content}
          win={winOf(trail, level.name)}
          refusal={refusalAt(chosen)}
          onPlay={() => play(chosen)}
        />
      )}
      <Pouch trail={trail} />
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
