import { useLayoutEffect, useState } from "preact/hooks";
import { rewardsBetween, stockOf, withResult, withSpent } from "../../history/progress.ts";
import { levelAfter } from "../../history/trail-stops.ts";
import { isOnTrail } from "../../history/which-trail.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { type Content, useApp } from "../app/context.ts";
import { Emblem } from "../kit/icon.tsx";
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
  link: "From a link",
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

function TrailLevel({
  session,
  content,
  trail,
  change,
}: KeptTrail & { session: PuzzleSession; content: Content }) {
  const app = useApp();
  const { controller, scenario } = session;
  const [trailBefore] = useState(trail);

  const record = (state: PuzzleState) => change((kept) => withResult(kept, state));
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
  const next = levelAfter(content.pack, scenario.level);
  const rewards = rewardsBetween(trailBefore, trail);
  return (
    <PuzzleScreen {...screenProps(session)} boosters={boosters}>
      <ResultDialog
        session={session}
        onNext={next && (() => app.play({ kind: "puzzle", level: next.name }, { origin: "trail", content }))}
      >
        {rewards.map((booster) => (
          <div key={booster} class="well row">
            <Emblem {...BOOSTER_LOOKS[booster]} size={44} iconSize={30} />
            <b class="gold">Your stars earned a {booster}.</b>
          </div>
        ))}
      </ResultDialog>
    </PuzzleScreen>
  );
}

function OnTheTrail({ session }: { session: PuzzleSession }) {
  // A resumed or imported level carries its own content. The trail goes on with the page's, if the level is on it.
  const pages = useApp().content.value;
  const content = isOnTrail(pages.pack, session.content.pack, session.scenario.level)
    ? pages
    : session.content;
  const kept = useTrail(content.pack);
  return kept ? <TrailLevel session={session} content={content} {...kept} /> : null;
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
