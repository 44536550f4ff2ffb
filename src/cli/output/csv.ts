import { stringify } from "csv-stringify/sync";
import type { FlatRecord } from "../../lab/report/records.ts";

/** A name that a spreadsheet would take for a formula gets a leading apostrophe. */
export function recordsToCsv(records: readonly FlatRecord[]): string {
  const rows = records.map((record) => new Map(record.filter(([, value]) => value !== undefined)));
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return stringify([columns, ...rows.map((row) => columns.map((column) => row.get(column)))], {
    escape_formulas: true,
    cast: { boolean: String },
    eof: false,
  });
}
