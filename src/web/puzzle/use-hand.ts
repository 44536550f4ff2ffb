import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { contains, manhattan, type Point, samePoint } from "../../core/grid.ts";
import { createRandom } from "../../core/random.ts";
import { preview } from "../../core/rules.ts";
import { type Booster, boosterOf, type PuzzleAction } from "../../puzzle/actions.ts";
import { cellAt } from "../../puzzle/cell.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { useApp } from "../app/context.ts";
import { SPEEDS } from "../app/settings.ts";
import { Motion } from "../play/motion.ts";
import type { Look } from "./art/look.ts";
import { animateBounce } from "./board/animate.ts";
import type { Scene } from "./board/scene.ts";
import { Show } from "./board/show.ts";
import { BOOSTER_LOOKS } from "./booster-looks.ts";
import type { Boosters, PuzzleController } from "./props.ts";
import { cellName, hintText } from "./words.ts";

type Tool = Booster | "add_spreader";

export type Hand = ReturnType<typeof useHand>;

const FIXED = ["hole", "gap", "obstacle", "spreader"];
const REFUSED_SWAP_REACH = 0.62;
const COMPLAINT_MS = 2500;

/** The cells that an action's first wave would strike. What falls after it stays unknown. */
function struckBy(state: PuzzleState, action: PuzzleAction): Point[] {
  const wave = preview(puzzleRules, state, action).events.find((event) => event.type === "wave");
  return wave ? [...wave.fired, ...wave.cleared, ...wave.hits].map(({ at }) => at) : [];
}

/** What the player holds and points at, and how presses and drags become actions. */
export function useHand(
  controller: PuzzleController,
  scene: Scene,
  look: Look,
  boosters: Boosters | undefined,
) {
  const app = useApp();
  const selected = useSignal<Point | undefined>(undefined);
  const pointed = useSignal<Point | undefined>(undefined);
  const tool = useSignal<Tool | undefined>(undefined);
  const hint = useSignal<PuzzleAction | undefined>(undefined);
  const complaint = useSignal<{ readonly text: string } | undefined>(undefined);
  const bouncing = useRef<Motion | undefined>(undefined);

  const kindAt = (at: Point) => cellAt(scene.destination, at).kind;
  const isLoose = (at: Point) => !FIXED.includes(kindAt(at));
  const takesOrders = () => !controller.watching && !scene.destination.outcome;
  /** While tiles still fall, those that have come to rest can already be played. */
  const canPlay = (...cells: Point[]) =>
    takesOrders() && (!controller.busy.value || cells.every((at) => scene.isSettled(at)));

  // After an undo, what was picked out may be gone.
  useLayoutEffect(() => {
    selected.value = undefined;
    hint.value = undefined;
  }, [controller.undosLeft.value]);

  function bounce(from: Point, to: Point, peak: number): void {
    bouncing.current?.hurry();
    bouncing.current = new Motion(SPEEDS[app.settings.value.speed]);
    void animateBounce(new Show(scene, look, bouncing.current, app), from, to, peak);
  }

  /** Said under the board, because the page's own message would cover its top row. */
  function refuse(text: string): void {
    const said = { text };
    complaint.value = said;
    app.announce(text);
    app.sound("refuse");
    setTimeout(() => {
      if (complaint.value === said) complaint.value = undefined;
    }, COMPLAINT_MS);
  }

  function act(action: PuzzleAction): boolean {
    bouncing.current?.hurry();
    selected.value = undefined;
    const rejection = puzzleRules.play(puzzleRules.clone(scene.destination), action);
    if (rejection) refuse(rejection.message);
    if (rejection || controller.act(action)) return false;
    complaint.value = undefined;
    hint.value = undefined;
    const booster = boosterOf(action);
    if (booster) {
      tool.value = undefined;
      boosters?.spend?.(booster);
    }
    return true;
  }

  function swap(from: Point, to: Point): void {
    if (!contains(scene.destination.setup.level, to) || !canPlay(from, to)) return;
    if (!act({ type: "swap", from, to }) && isLoose(from) && isLoose(to))
      bounce(from, to, REFUSED_SWAP_REACH);
  }

  function toolAction(held: Tool, at: Point): PuzzleAction {
    return held === "shuffle" ? { type: held } : { type: held, at };
  }

  /** A mouse has shown an arrow's lines by hovering, so it fires `atOnce`. A finger or a key selects it first. */
  function press(at: Point, atOnce: boolean): void {
    if (scene.destination.outcome) controller.hurry();
    if (!canPlay(at)) return;
    const held = selected.value;
    const again = held !== undefined && samePoint(held, at);
    if (tool.value) act(toolAction(tool.value, at));
    else if (held && manhattan(held, at) === 1) swap(held, at);
    else if (kindAt(at) === "arrow" && (atOnce || again)) act({ type: "tap", at });
    else if (again) selected.value = undefined;
    else if (isLoose(at)) {
      selected.value = at;
      app.sound("select");
    } else if (kindAt(at) !== "hole")
      refuse(`This cannot be moved: ${cellName(cellAt(scene.destination, at), look)}.`);
  }

  function prompt(): string | undefined {
    if (tool.value === "add_spreader") return "Choose a cell to add a spreader.";
    if (tool.value) return `${BOOSTER_LOOKS[tool.value].prompt} It costs no move.`;
    return selected.value && kindAt(selected.value) === "arrow"
      ? "Press the arrow again to fire it, or swap it with a neighbour."
      : undefined;
  }

  function struck(): Point[] {
    const at = tool.value ? pointed.value : (selected.value ?? pointed.value);
    if (!at || !takesOrders()) return [];
    return struckBy(scene.destination, tool.value ? toolAction(tool.value, at) : { type: "tap", at });
  }

  return {
    selected,
    pointed,
    tool,
    hint,
    complaint,
    prompt,
    struck,
    press,
    swap,

    /** Has a piece follow a drag, `amount` of the way to its neighbour. */
    lean(from: Point, to: Point, amount: number): void {
      if (controller.busy.value || !takesOrders()) return;
      bouncing.current?.hurry();
      scene.lean = isLoose(from) && isLoose(to) ? { from, to, amount } : undefined;
      scene.changed();
    },

    letGo(): void {
      if (scene.lean && !controller.busy.value) bounce(scene.lean.from, scene.lean.to, 0);
    },

    toggleTool(wanted: Tool): void {
      complaint.value = undefined;
      selected.value = undefined;
      tool.value = tool.value === wanted ? undefined : wanted;
      app.announce(prompt() ?? "Put away.");
    },

    askForHint(): void {
      controller.hurry();
      const state = scene.destination;
      if (state.outcome) return;
      selected.value = undefined;
      tool.value = undefined;
      hint.value = greedyPuzzleBot(state, createRandom(state.movesUsed, "bot"));
      app.announce(hintText(hint.value));
    },

    /** Says whether there was anything to cancel. */
    cancel(): boolean {
      const held = [selected, tool, hint].filter(({ value }) => value !== undefined);
      for (const each of held) each.value = undefined;
      return held.length > 0;
    },
  };
}
