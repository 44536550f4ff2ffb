import type { Point } from "../core/grid.ts";
import type { Outcome } from "../core/rules.ts";
import type { Booster } from "./actions.ts";
import type { Arrow, Cell } from "./cell.ts";
import type { Party } from "./party/party.ts";
import type { Tally } from "./queries.ts";

/** What a cell holds from now on. */
export type Placed = { readonly at: Point; readonly cell: Cell };

/** `cell` is what arrives. A new tile comes from above the board: the first from row -1, the next from -2. */
export type Travel = { readonly from: Point; readonly to: Point; readonly cell: Cell };

/** All that one wave does at once. Falling follows. */
export type Wave = {
  readonly type: "wave";
  /** 1 for a move's first wave. */
  readonly wave: number;
  points: number;
  /** Arrows in the order they set each other off. Each leaves a gap. */
  readonly fired: { readonly at: Point; readonly arrow: Arrow }[];
  /** Colours removed. Each leaves a gap. */
  readonly cleared: { readonly at: Point; readonly colour: number }[];
  /** Matched colours that become arrows instead. */
  readonly made: { readonly at: Point; readonly arrow: Arrow; readonly colour: number }[];
  /** Obstacles, spreaders and cures that were hit. `after` is what is left. */
  readonly hits: { readonly at: Point; readonly before: Cell; readonly after: Cell }[];
  /** Each spreader that a cure reached. It is among the `hits` too. */
  readonly cured: { readonly from: Point; readonly to: Point }[];
};

/** `changes` has what each ally gains or loses, and `party` how they all stand after it. */
export type PartyChange = {
  readonly type: "charged" | "healed" | "wounded";
  readonly changes: readonly number[];
  readonly party: Party;
};

/** The tally once the event has happened. */
type Tallied = { readonly tally: Tally };

/** Applied in order to the board before an action, these give the board after it. */
export type PuzzleEvent =
  | { readonly type: "swapped"; readonly from: Point; readonly to: Point }
  | { readonly type: "tapped"; readonly at: Point }
  | { readonly type: "boosted"; readonly booster: Booster; readonly at?: Point }
  /** An ally's power, which the next wave carries out. */
  | { readonly type: "powered"; readonly ally: number; readonly at: Point; readonly party: Party }
  | PartyChange
  | (Wave & Tallied)
  /** Tiles that drop straight down at the same time, new ones included. */
  | { readonly type: "fell"; readonly tiles: readonly Travel[] }
  | ({ readonly type: "slid" } & Travel)
  | ({
      readonly type: "collected";
      readonly at: Point;
      readonly cell: Cell;
      readonly total: number;
    } & Tallied)
  /** The spreaders whose grace, or wait to mutate, has run down by a move. */
  | { readonly type: "aged"; readonly spreaders: readonly Placed[] }
  | ({ readonly type: "mutated" } & Placed)
  /** The spreader at `from` stays where it is. */
  | { readonly type: "spread"; readonly births: readonly Travel[] }
  /** These would have spread, had no spreader been destroyed. */
  | { readonly type: "held_back"; readonly spreaders: readonly Point[] }
  | ({ readonly type: "spreader_added" } & Placed)
  /** When `redrawn`, the colours are new and no tile travels. */
  | { readonly type: "shuffled"; readonly redrawn: boolean; readonly tiles: readonly Travel[] }
  /** A leftover move. The colour `at`, if any is left, becomes a four-way arrow, which the next wave fires. */
  | ({
      readonly type: "bonus";
      readonly at?: Point;
      readonly points: number;
      readonly movesLeft: number;
    } & Tallied)
  /** The rest of a very long bonus, all at once: its moves, their points, and every cell as they leave it. */
  | ({
      readonly type: "bonus_summed";
      readonly moves: number;
      readonly points: number;
      readonly cells: readonly Placed[];
    } & Tallied)
  | ({ readonly type: "ended"; readonly stars: number } & Outcome);
