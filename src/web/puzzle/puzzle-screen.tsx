import "./puzzle-screen.css";
import "./panels/panels.css";
import "./puzzle-phone.css";
import forward from "virtual:icon/fast-forward-button";
import help from "virtual:icon/help";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { threatsOf } from "../../puzzle/forecast.ts";
import { goalsAt, starsOf } from "../../puzzle/queries.ts";
import { type Content, useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useMusic } from "../music/use-music.ts";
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
import { useAnimatedBoard } from "./use-animated-board.ts";
import { useInput } from "./use-input.ts";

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
  const { scene, tally, bonusMoves, heldBack, log } = useAnimatedBoard(controller, look);
  const inBonus = bonusMoves !== undefined;
  const input = useInput(controller, scene, look, boosters);
  const threats = useMemo(() => threatsOf(state), [state]);
  const [explaining, setExplaining] = useState(false);
  useMusic(purge ? "purge" : "map");
  useKeys({ Escape: () => (inBonus ? controller.hurry() : input.cancel() || app.open("menu")) });

  // Only a finished level refuses to be given up.
  const over = controller.refusal({ type: "give_up" });
  const complaint = input.complaint.value?.text;
  const prompt = complaint ?? input.prompt();
  const marks = controller.busy.value
    ? NO_MARKS
    : {
        threats: threats.reaches,
        selected: input.selected.value,
        hint: input.hint.value,
        struck: input.struck(),
      };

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
            <b class="one-line">{subtitle.name}</b>
            <p class="muted one-line">{subtitle.detail}</p>
          </div>
        }
        end={explain("bare puzzle-explain")}
      />
      <div
        class="puzzle-layout"
        style={{ "--aspect": Math.max(0.8, (level.width + 0.64) / (level.height + 0.64)) }}
      >
        <div class="puzzle-side stack">
          <GoalPanel
            goals={goalsAt(level, tally)}
            setup={setup}
            look={look}
            spreaders={tally.spreaders}
            threats={threats}
            heldBack={heldBack}
          />
          <MovesPanel level={level} left={bonusMoves ?? tally.movesLeft} />
          <ScorePanel level={level} tally={tally} stars={starsOf(state)} starred={!purge} />
          {!controller.watching && (
            <div class="puzzle-orders row wrap">
              <Orders controller={controller} input={input} purge={purge} over={over} />
            </div>
          )}
        </div>
        <div class="puzzle-middle stack">
          <BoardView scene={scene} look={look} marks={marks}>
            <CellGrid state={state} threats={threats} look={look} input={input} />
          </BoardView>
          <div class="puzzle-caption panel">
            <p class={prompt || inBonus ? "covered" : undefined}>{level.description || HOW_TO_PLAY}</p>
            {prompt && <b class={complaint ? "bad" : "gold"}>{prompt}</b>}
            {inBonus && (
              <Button class="small" icon={forward} shortcut="S" onPress={() => controller.hurry()}>
                Skip the bonus
              </Button>
            )}
          </div>
        </div>
        <div class="puzzle-side stack">
          {boosters && !controller.watching && (
            <BoosterPanel boosters={boosters} input={input} forMana={purge} />
          )}
          {app.debug && <DebugPanel input={input} log={log} />}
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
