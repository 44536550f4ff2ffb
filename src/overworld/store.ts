import * as z from "zod";
import { required } from "../core/required.ts";

/** Never reused, so a stale id finds nothing rather than something else. */
export type EntityId = number;

export const entityIdSchema = z.int().min(1);

/** One component of every entity that has it, in order of id: the same before and after a save. */
export type Table<Row extends { readonly id: EntityId }> = Row[];

type Rows<Row> = readonly (Row & { readonly id: EntityId })[];

/** Where the row of `id` is, or would go. */
function placeOf(table: Rows<unknown>, id: EntityId): number {
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((table[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function find<Row>(table: Rows<Row>, id: EntityId): Row | undefined {
  const row = table[placeOf(table, id)];
  return row?.id === id ? row : undefined;
}

/** For an id that the rules guarantee. */
export function get<Row>(table: Rows<Row>, id: EntityId): Row {
  return required(find(table, id), "component");
}

/** Adds the row, or replaces the one with its id. */
export function put<Row extends { readonly id: EntityId }>(table: Table<Row>, row: Row): Row {
  const place = placeOf(table, row.id);
  if (table[place]?.id === row.id) table[place] = row;
  else table.splice(place, 0, row);
  return row;
}

export function remove(table: Table<{ readonly id: EntityId }>, id: EntityId): void {
  const place = placeOf(table, id);
  if (table[place]?.id === id) table.splice(place, 1);
}

/** Rows change field by field and their fields are replaced whole, so a shallow copy shares nothing. */
export function cloneTable<Row extends { readonly id: EntityId }>(table: Table<Row>): Table<Row> {
  return table.map((row) => ({ ...row }));
}

export function tableSchema<Row extends { readonly id: EntityId }>(
  row: z.ZodType<Row>,
): z.ZodType<Table<Row>> {
  return z
    .array(row)
    .refine((rows) => rows.every(({ id }, index) => id > (rows[index - 1]?.id ?? id - 1)), "Ids must rise")
    .default(() => []);
}
