import "./puzzle-screen.css";
import "./panels/panels.css";
import "./panels/squads.css";
import "./puzzle-phone.css";
import "./puzzle-upright.css";
import "./puzzle-sideways.css";
import forward from "virtual:icon/fast-forward-button";
import help from "virtual:icon/help";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { threatsOf } from "../../puzzle/forecast.ts";
import { alliesOf } from "../../puzzle/party/queries.ts";
import { goalsAt, starsOf } from "../../puzzle/queries.ts";
import { type Content, useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useMusic } from "../music/use-music.ts";
import { useLook } from "./art/look.ts";
import { blightedTheme } from "./art/themes.ts";
import { Backdrop } from "./backdrop.tsx";
import { BoardView } from "./board/board-view.tsx";
import { NO_MARKS } from "./board/marks.ts";
import { CellGrid } from "./cell-grid.tsx";
import { BoosterPanel } from "./panels/boosters.tsx";
import { DebugPanel } from "./panels/debug.tsx";
import { GoalPanel } from "./panels/goals.tsx";
import { Legend } from "./panels/legend.tsx";
import { Orders } from "./panels/orders.tsx";
import { MovesPanel, ScorePanel, WashPanel } from "./panels/score.tsx";
import { SquadPanel } from "./panels/squads.tsx";
import type { Boosters, PurgeStakes, PuzzleController } from "./props.ts";
import { useAnimatedBoard } from "./use-animated-board.ts";
import { useInput } from "./use-input.ts";
import { allowanceText } from "./words.ts";

const HOW_TO_PLAY = "Swap two gems that are side by side to line up three or more.";

interface PuzzleScreenProps {
  controller: PuzzleController;
  content: Content;
  title: string;
  subtitle: { readonly name: string; readonly detail: string };
  boosters?: Boosters | undefined;
  purge?: PurgeStakes;
  /** A row of relics, for the top bar. */
  boons?: ComponentChildren;
  /** Dialogs. */
  children?: ComponentChildren;
}

export function PuzzleScreen({
  controller,
  content,
  title,
  subtitle,
  boosters,
  purge,
  boons,
  children,
}: PuzzleScreenProps) {
  const app = useApp();
  const state = controller.state.value;
  const { setup } = state;
  const { level } = setup;
  const look = useLook(setup, content.files);
  const { scene, tally, party, blow, bonusMoves, heldBack, log } = useAnimatedBoard(controller, look);
  const inBonus = bonusMoves !== undefined;
  const input = useInput(controller, scene, look, boosters);
  const threats = useMemo(() => threatsOf(state), [state]);
  const sky = useMemo(
    () => (purge ? blightedTheme(look.theme, purge.colour) : look.theme),
    [look.theme, purge],
  );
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
        aim: input.aim(),
      };

  const explain = (classes: string) => (
    <Button class={classes} icon={help} label="What is on this board" onPress={() => setExplaining(true)} />
  );
  const key = (
    <section class="puzzle-key panel stack">
      <div class="row">
        <h2 class="heading grow">On this board</h2>
        {explain("bare")}
      </div>
      <Legend setup={setup} look={look} brief />
    </section>
  );

  return (
    <div class={party ? "screen puzzle with-squads" : "screen puzzle"} data-theme={look.theme.name}>
      <Backdrop theme={sky} />
      <TopBar
        title={title}
        start={
          <div class="puzzle-subtitle">
            <b class="one-line">{subtitle.name}</b>
            <p class="muted one-line">{subtitle.detail}</p>
          </div>
        }
        end={
          <>
            {boons}
            {explain("bare puzzle-explain")}
          </>
        }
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
          {purge && level.spreaderTarget && purge.washed(level.maxMoves) > 0 ? (
            <WashPanel tiles={purge.washed(tally.movesLeft)} />
          ) : (
            <ScorePanel level={level} tally={tally} stars={starsOf(state)} starred={!purge} />
          )}
          {!controller.watching && (
            <div class="puzzle-orders row wrap">
              <Orders controller={controller} input={input} purge={purge !== undefined} over={over} />
            </div>
          )}
          {party && key}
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
          {party && (
            <SquadPanel
              allies={alliesOf({ setup, party })}
              units={purge?.units}
              wound={setup.party?.wound ?? 0}
              blow={blow}
              look={look}
              input={input}
              barred={controller.watching ? "This is a replay." : over}
            />
          )}
          {boosters && !controller.watching && (
            <BoosterPanel
              boosters={boosters}
              input={input}
              forMana={purge !== undefined}
              allowance={allowanceText(state)}
            />
          )}
          {app.debug && <DebugPanel input={input} log={log} />}
          {!party && key}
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
