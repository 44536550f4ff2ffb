import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { capitalised } from "../../core/words.ts";
import type { Accounts, EconomyTurn } from "../audit/economy.ts";
import { type Canvas, plotOptions } from "./theme.ts";

const LINES = [
  ["earned", PALETTE.good],
  ["spent", PALETTE.bad],
  ["held", PALETTE.gold],
] as const;

export function economyChart(
  economy: readonly EconomyTurn[],
  account: keyof Accounts,
  canvas: Canvas,
): Element {
  return Plot.plot({
    ...plotOptions(canvas, `${capitalised(account)} earned, spent and held by turn`),
    height: 240,
    marginTop: 28,
    marginLeft: 52,
    marginBottom: 36,
    x: { label: "turn", tickFormat: (turn: number) => (Number.isInteger(turn) ? `${turn}` : "") },
    y: { grid: true, ticks: 4, zero: true, nice: true, label: capitalised(account) },
    marks: LINES.flatMap(([figure, colour], place) => [
      Plot.lineY(economy, {
        x: "turn",
        y: (turn: EconomyTurn) => turn[account][figure],
        stroke: colour,
        strokeWidth: 2,
      }),
      Plot.text([figure], { frameAnchor: "top-left", dx: 10, dy: 8 + 16 * place, fill: colour }),
    ]),
  });
}
