import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { contains, manhattan, type Point, samePoint } from "../../core/grid.ts";
import { createRandom } from "../../core/random.ts";
import { type Booster, boosterOf, type PuzzleAction } from "../../puzzle/actions.ts";
import { cellAt } from "../../puzzle/cell.ts";
import { struckBy } from "../../puzzle/forecast.ts";
import { alliesOf, areaOf } from "../../puzzle/party/queries.ts";
import { anyBreakable, canMove } from "../../puzzle/queries.ts";
import { withoutBonus } from "../../puzzle/state.ts";
import { useApp } from "../app/context.ts";
import { SPEEDS } from "../app/settings.ts";
import { Motion } from "../play/motion.ts";
import { gemOf } from "./art/gems.ts";
import type { Look } from "./art/look.ts";
import { animateBounce } from "./board/animate.ts";
import { BoardPlayer } from "./board/board-player.ts";
import type { Aim } from "./board/marks.ts";
import type { Scene } from "./board/scene.ts";
import { BOOSTER_LOOKS } from "./booster-looks.ts";
import type { Boosters, PuzzleController } from "./props.ts";
import { aimingText, cellName, hintText } from "./words.ts";

/** A power is known by its ally's place in the party. */
type Tool = Booster | "add_spreader" | { readonly ally: number };

export type PuzzleInput = ReturnType<typeof useInput>;

const REFUSED_SWAP_REACH = 0.62;
const COMPLAINT_MS = 2500;

function toolAction(tool: Tool, at: Point): PuzzleAction {
  if (typeof tool === "object") return { type: "power", ally: tool.ally, at };
  return tool === "shuffle" ? { type: tool } : { type: tool, at };
}

/** What the player holds and points at, and how presses and drags become actions. */
export function useInput(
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

  const shown = () => controller.state.value;
  const allyInHand = () => (typeof tool.value === "object" ? tool.value.ally : undefined);
  const powerInHand = () => alliesOf(shown())[allyInHand() ?? -1]?.power;
  /** A tool follows the pointer. Without one, the selected cell counts, wherever the pointer is. */
  const aimedCell = () =>
    tool.value ? (pointed.value ?? selected.value) : (selected.value ?? pointed.value);
  const fires = (at: Point) => !controller.refusal({ type: "tap", at });

  /** Whether the board on show can be played. If it is still moving, the input that asks only brings it to rest. */
  function ready(): boolean {
    if (controller.watching) return false;
    controller.hurry();
    return !controller.busy.value && !shown().outcome;
  }

  // What was picked out belongs to the position in which it was picked.
  useLayoutEffect(
    () =>
      controller.state.subscribe(() => {
        selected.value = undefined;
        hint.value = undefined;
      }),
    [controller],
  );

  function bounce(from: Point, to: Point, peak: number): void {
    bouncing.current?.hurry();
    bouncing.current = new Motion(SPEEDS[app.settings.value.speed]);
    void animateBounce(new BoardPlayer(scene, look, bouncing.current, app), from, to, peak);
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
    const refusal = controller.refusal(action);
    if (refusal) refuse(refusal);
    if (refusal || controller.act(action)) return false;
    complaint.value = undefined;
    hint.value = undefined;
    const booster = boosterOf(action);
    if (booster || action.type === "power") tool.value = undefined;
    if (booster) boosters?.spend?.(booster);
    return true;
  }

  function swap(from: Point, to: Point): void {
    if (!contains(scene.setup.level, to) || !ready()) return;
    if (!act({ type: "swap", from, to }) && canMove(shown(), from) && canMove(shown(), to))
      bounce(from, to, REFUSED_SWAP_REACH);
  }

  /** A mouse has shown an arrow's or a power's reach by hovering, so it fires `atOnce`. A finger or a key selects it first. */
  function press(at: Point, atOnce: boolean): void {
    if (!ready()) return;
    const [held, cell] = [selected.value, cellAt(shown(), at)];
    const again = held !== undefined && samePoint(held, at);
    if (powerInHand() && !atOnce && !again) selected.value = at;
    else if (tool.value) act(toolAction(tool.value, at));
    else if (held && manhattan(held, at) === 1) swap(held, at);
    else if ((atOnce || again) && fires(at)) act({ type: "tap", at });
    else if (again) selected.value = undefined;
    else if (canMove(shown(), at)) {
      selected.value = at;
      app.sound("select");
    } else if (cell.kind !== "hole") refuse(`This cannot be moved: ${cellName(cell, look)}.`);
  }

  /** What the power in hand covers, and the spreaders that it is sure to destroy. */
  function aim(): Aim | undefined {
    const [power, at] = [powerInHand(), aimedCell()];
    if (!power || !at) return undefined;
    const doomed = struck().filter((cell) => cellAt(shown(), cell).kind === "spreader");
    return { area: areaOf(shown(), power, at), doomed, colour: gemOf(power.color).colour };
  }

  function prompt(): string | undefined {
    if (tool.value === "add_spreader") return "Choose a cell to add a spreader.";
    const [power, at] = [powerInHand(), aimedCell()];
    const refusal = power && tool.value && at && controller.refusal(toolAction(tool.value, at));
    if (power) return refusal || aimingText(power.name, aim()?.doomed.length, selected.value !== undefined);
    if (typeof tool.value === "string") return `${BOOSTER_LOOKS[tool.value].prompt} It costs no move.`;
    return selected.value && fires(selected.value)
      ? "Press the arrow again to fire it, or swap it with a neighbour."
      : undefined;
  }

  function struck(): Point[] {
    const at = aimedCell();
    if (!at || controller.watching) return [];
    return struckBy(shown(), tool.value ? toolAction(tool.value, at) : { type: "tap", at });
  }

  return {
    selected,
    pointed,
    tool,
    hint,
    complaint,
    prompt,
    struck,
    aim,
    allyInHand,
    ready,
    press,
    swap,

    /** Why the rules would refuse a booster wherever it was aimed. */
    refusalOf: (booster: Booster) => controller.refusal(toolAction(booster, anyBreakable(shown()))),

    /** Has a piece follow a drag, `amount` of the way to its neighbour. */
    drag(from: Point, to: Point, amount: number): void {
      bouncing.current?.hurry();
      scene.swapping = canMove(shown(), from) && canMove(shown(), to) ? { from, to, amount } : undefined;
      scene.effects.redraw();
    },

    letGo(): void {
      if (scene.swapping && !controller.busy.value) bounce(scene.swapping.from, scene.swapping.to, 0);
    },

    toggleTool(wanted: Tool): void {
      complaint.value = undefined;
      selected.value = undefined;
      hint.value = undefined;
      const held = typeof wanted === "object" ? wanted.ally === allyInHand() : wanted === tool.value;
      tool.value = held ? undefined : wanted;
      app.announce(prompt() ?? "Put away.");
    },

    async askForHint(): Promise<void> {
      controller.hurry();
      await controller.shown();
      const state = withoutBonus(shown());
      if (state.outcome) return;
      const best = greedyPuzzleBot(state, createRandom(state.movesUsed, "bot"));
      // A power is put in the player's hand, already aimed.
      selected.value = best.type === "power" ? best.at : undefined;
      if (best.type === "power") pointed.value = undefined;
      tool.value = best.type === "power" ? { ally: best.ally } : undefined;
      hint.value = best;
      app.announce(hintText(best, state));
    },

    /** Says whether there was anything to cancel. */
    cancel(): boolean {
      const held = [selected, tool, hint].filter(({ value }) => value !== undefined);
      for (const each of held) each.value = undefined;
      return held.length > 0;
    },
  };
}
