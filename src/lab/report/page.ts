import type { Accounts, EconomyTurn } from "../audit/economy.ts";
import type { Share } from "../charts/share-chart.ts";
import type { WinRate } from "../charts/win-rate-chart.ts";
import type { Worth } from "../charts/worth-chart.ts";
import type { Difference } from "../comparison.ts";
import type { Timeline } from "../figures.ts";

/** A report for people, before it is laid out for a terminal or as HTML. All its strings are plain text. */
export interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly sections: readonly Section[];
}

export interface Section {
  readonly title?: string;
  readonly columns: readonly { readonly title: string; readonly align: Alignment }[];
  readonly rows: readonly (readonly string[])[];
  /** What stands out in the table, a sentence each. */
  readonly notes: readonly string[];
  readonly charts: readonly Chart[];
}

/** Only described here, so that a page for the terminal never loads the charting library. */
export type Chart = { readonly caption?: string } & (
  | { readonly type: "winRates"; readonly results: readonly WinRate[] }
  | { readonly type: "differences"; readonly differences: readonly Difference[] }
  | { readonly type: "shares"; readonly shares: readonly Share[] }
  | { readonly type: "spreaders" | "doom"; readonly timeline: Timeline }
  | { readonly type: "worths"; readonly worths: readonly Worth[] }
  | { readonly type: "economy"; readonly economy: readonly EconomyTurn[]; readonly account: keyof Accounts }
);

/** A sketch is drawn in block characters for terminals; HTML has charts in its place. */
type Alignment = "text" | "number" | "sketch";

export type Column<Row> = readonly [title: string, align: Alignment, cell: (row: Row) => string];

/** Leaves out the columns that are empty in every row. */
export function tabulate<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  { title, notes = [], charts = [] }: Partial<Pick<Section, "title" | "notes" | "charts">> = {},
): Section {
  const used = columns.filter(([, , cell]) => rows.some((row) => cell(row) !== ""));
  return {
    title,
    columns: used.map(([heading, align]) => ({ title: heading, align })),
    rows: rows.map((row) => used.map(([, , cell]) => cell(row))),
    notes,
    charts,
  };
}
