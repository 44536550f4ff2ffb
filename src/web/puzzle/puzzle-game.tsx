import { useLayoutEffect, useState } from "preact/hooks";
import { rewardsFor, starsEarned, stockOf, withSpent, withWin } from "../../history/progress.ts";
import { starsOf } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { useApp } from "../app/context.ts";
import { Emblem, Icon } from "../kit/icon.tsx";
import { useAnimator } from "../play/controller.ts";
import type { PuzzleSession } from "../play/session.ts";
import { nextRewardText } from "../trail/reward-words.ts";
import { type KeptTrail, useTrail } from "../trail/use-trail.ts";
import { BOOSTER_LOOKS } from "./booster-looks.ts";
import type { Boosters } from "./props.ts";
import { PuzzleScreen } from "./puzzle-screen.tsx";
import { ResultDialog } from "./result-dialog.tsx";

const ORIGINS = {
  trail: "Puzzle trail",
  workshop: "From the workshop",
  file: "From a file",
  title: "Puzzle",
};

function screenProps({ controller, content, origin }: PuzzleSession) {
  const { title, number } = controller.state.value.setup.level;
  return {
    controller,
    content,
    title,
    subtitle: { name: `Level ${number}`, detail: controller.watching ? "Replay" : ORIGINS[origin] },
  };
}

function TrailLevel({ session, trail, change }: KeptTrail & { session: PuzzleSession }) {
  const app = useApp();
  const { controller, content, scenario } = session;
  const [starsBefore] = useState(starsEarned(trail));

  function record(state: PuzzleState): void {
    const stars = starsOf(state);
    if (stars > 0) change((kept) => withWin(kept, { level: scenario.level, stars, score: state.score }));
  }
  // A win is kept before it is shown, and again on opening its save, in case the page closed in between.
  useAnimator(controller, ({ after }) => record(after));
  useLayoutEffect(() => record(controller.state.peek()), [controller]);

  const note = nextRewardText(trail);
  const boosters: Boosters = {
    note,
    offer(booster) {
      const stock = stockOf(trail, booster);
      return { tag: `×${stock}`, refusal: stock > 0 ? undefined : `You have no ${booster}. ${note}` };
    },
    spend: (booster) => change((kept) => withSpent(kept, booster)),
  };
  const { levels } = content.pack;
  const next = levels[levels.findIndex(({ name }) => name === scenario.level) + 1];
  const rewards = rewardsFor(starsEarned(trail)).slice(rewardsFor(starsBefore).length);
  return (
    <PuzzleScreen {...screenProps(session)} boosters={boosters}>
      <ResultDialog
        session={session}
        onNext={next && (() => app.play({ kind: "puzzle", level: next.name }, { origin: "trail", content }))}
      >
        {rewards.map((booster) => (
          <div key={booster} class="well row">
            <Emblem colour={BOOSTER_LOOKS[booster].colour} size={44}>
              <Icon outline={BOOSTER_LOOKS[booster].icon} size={30} />
            </Emblem>
            <b class="gold">Your stars earned a {booster}.</b>
          </div>
        ))}
      </ResultDialog>
    </PuzzleScreen>
  );
}

function OnTheTrail({ session }: { session: PuzzleSession }) {
  const kept = useTrail(session.content.pack);
  return kept ? <TrailLevel session={session} {...kept} /> : null;
}

/** A level played for itself. Only on the trail are there stars to keep and boosters to spend. */
export function PuzzleGame({ session }: { session: PuzzleSession }) {
  if (session.origin === "trail" && !session.controller.watching) return <OnTheTrail session={session} />;
  return (
    <PuzzleScreen {...screenProps(session)}>
      <ResultDialog session={session} />
    </PuzzleScreen>
  );
}
