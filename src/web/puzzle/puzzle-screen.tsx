import "./puzzle-screen.css";
import "./panels/panels.css";
import "./puzzle-phone.css";
import forward from "virtual:icon/fast-forward-button";
import help from "virtual:icon/help";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { starsOf, threatsOf } from "../../puzzle/queries.ts";
import { type Content, useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useLook } from "./art/look.ts";
import { Backdrop } from "./backdrop.tsx";
import { BoardView } from "./board/board-view.tsx";
import { NO_MARKS } from "./board/marks.ts";
import { CellGrid } from "./cell-grid.tsx";
import { BoosterPanel } from "./panels/boosters.tsx";
import { DebugPanel } from "./panels/debug.tsx";
import { GoalPanel } from "./panels/goals.tsx";
import { Legend } from "./panels/legend.tsx";
import { Orders } from "./panels/orders.tsx";
import { MovesPanel, ScorePanel } from "./panels/score.tsx";
import type { Boosters, PuzzleController } from "./props.ts";
import { goalsAt } from "./tally.ts";
import { useHand } from "./use-hand.ts";
import { usePerformance } from "./use-performance.ts";

const HOW_TO_PLAY = "Swap two gems that are side by side to line up three or more.";

interface PuzzleScreenProps {
  controller: PuzzleController;
  content: Content;
  title: string;
  subtitle: { readonly name: string; readonly detail: string };
  boosters?: Boosters | undefined;
  /** A purge has no undo and no stars, and can be given up or auto-resolved. */
  purge?: boolean;
  /** Dialogs. */
  children?: ComponentChildren;
}

export function PuzzleScreen({
  controller,
  content,
  title,
  subtitle,
  boosters,
  purge = false,
  children,
}: PuzzleScreenProps) {
  const app = useApp();
  const state = controller.state.value;
  const { setup } = state;
  const { level } = setup;
  const look = useLook(setup, content.files);
  const { scene, tally, heldBack, log } = usePerformance(controller, look);
  const hand = useHand(controller, scene, look, boosters);
  const threats = useMemo(() => threatsOf(state), [state]);
  const [explaining, setExplaining] = useState(false);
  useKeys({ Escape: () => (tally.inBonus ? controller.hurry() : hand.cancel() || app.open("menu")) });

  const over = scene.destination.outcome && "This level is over.";
  const complaint = hand.complaint.value?.text;
  const prompt = complaint ?? hand.prompt();
  const selected = hand.selected.value;
  const marks = controller.busy.value
    ? { ...NO_MARKS, selected }
    : { threats: threats.reaches, selected, hint: hand.hint.value, struck: hand.struck() };

  const explain = (classes: string) => (
    <Button class={classes} icon={help} label="What is on this board" onPress={() => setExplaining(true)} />
  );

  return (
    <div class="screen puzzle" data-theme={look.theme.name}>
      <Backdrop theme={look.theme} />
      <TopBar
        title={title}
        start={
          <div class="puzzle-subtitle">
            <b>{subtitle.name}</b>
            <p class="muted">{subtitle.detail}</p>
          </div>
        }
        end={explain("bare puzzle-explain")}
      />
      <div
        class="puzzle-layout"
        style={{ "--aspect": Math.max(0.8, (level.width + 0.64) / (level.height + 0.64)) }}
      >
        <div class="puzzle-side">
          <GoalPanel
            goals={goalsAt(state, tally)}
            setup={setup}
            look={look}
            spreaders={tally.spreaders}
            threats={threats}
            heldBack={heldBack}
          />
          <MovesPanel level={level} left={tally.movesLeft} />
          <ScorePanel level={level} score={tally.score} stars={starsOf(state)} starred={!purge} />
          {!controller.watching && (
            <div class="puzzle-orders row wrap">
              <Orders controller={controller} hand={hand} purge={purge} over={over} />
            </div>
          )}
        </div>
        <div class="puzzle-middle">
          <BoardView scene={scene} look={look} marks={marks}>
            <CellGrid state={state} threats={threats} look={look} hand={hand} />
          </BoardView>
          <div class="puzzle-caption panel">
            <p class={prompt || tally.inBonus ? "covered" : undefined}>{level.description || HOW_TO_PLAY}</p>
            {prompt && <b class={complaint ? "bad" : "gold"}>{prompt}</b>}
            {tally.inBonus && (
              <Button class="small" icon={forward} shortcut="S" onPress={() => controller.hurry()}>
                Skip the bonus
              </Button>
            )}
          </div>
        </div>
        <div class="puzzle-side">
          {boosters && !controller.watching && (
            <BoosterPanel boosters={boosters} hand={hand} forMana={purge} over={over} />
          )}
          {app.debug && <DebugPanel hand={hand} log={log} />}
          <section class="puzzle-key panel stack">
            <div class="row">
              <h2 class="heading grow">On this board</h2>
              {explain("bare")}
            </div>
            <Legend setup={setup} look={look} brief />
          </section>
        </div>
      </div>
      {explaining && (
        <Dialog title="On this board" onClose={() => setExplaining(false)}>
          <Legend setup={setup} look={look} />
        </Dialog>
      )}
      {children}
    </div>
  );
}
