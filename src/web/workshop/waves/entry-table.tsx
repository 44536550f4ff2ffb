import copy from "virtual:icon/stack";
import bin from "virtual:icon/trash-can";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fieldShapes, itemShape } from "../../../content/schema/shape.ts";
import type { Json } from "../../../core/json.ts";
import { Button } from "../../kit/button.tsx";
import { Fields, fieldsIn, OtherProblems } from "../forms/form.tsx";
import { Input, isNumeric } from "../forms/input.tsx";
import { childOf, itemsOf, type Place, placeInside, textOf } from "../forms/place.ts";

export interface TableKind {
  readonly noun: string;
  readonly idField: string;
  /** The fields that have a column, with their headings. The others open under the row. */
  readonly columns: readonly (readonly [field: string, heading: string])[];
  /** A new entry to put after `others`: a blank one, or a copy of `model`. */
  fresh(others: readonly Json[], model?: Json): Json;
}

interface EntryTableProps {
  place: Place;
  kind: TableKind;
  portrait: (entry: Json | undefined) => ComponentChildren;
  /** By field, what counts where it is left out, when its schema cannot say. */
  usual?: ReadonlyMap<string, Json>;
  chosen?: number;
  onChoose?: (index: number) => void;
}

export function EntryTable({ place, kind, portrait, usual, chosen, onChoose }: EntryTableProps) {
  const [opened, setOpened] = useState<number>();
  const { noun, idField, columns } = kind;
  const entries = itemsOf(place.value);
  const shape = itemShape(place.shape) ?? {};
  const shapes = fieldShapes(shape);
  const folded = fieldsIn(shape).filter((field) => !columns.some(([column]) => column === field));

  function add(model?: Json) {
    placeInside(place, entries.length).set(kind.fresh(entries, model));
    setOpened(entries.length);
    onChoose?.(entries.length);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".waves-table tbody:last-child input")?.focus(),
    );
  }

  function cellOf(entry: Place, field: string): Place {
    const cell = placeInside(entry, field);
    return { ...cell, fallback: cell.fallback ?? usual?.get(field) };
  }

  function rowsOf(entry: Place, index: number) {
    const id = textOf(childOf(entry.value, idField)) || `${noun} ${index + 1}`;
    const open = index === opened;
    const told = open ? folded : [];
    return (
      <tbody key={index} class={index === chosen ? "chosen" : undefined} onFocusIn={() => onChoose?.(index)}>
        <tr>
          <th scope="row">
            <button
              type="button"
              class="row"
              aria-label={`All fields of ${id}`}
              title={`All fields of ${id}`}
              aria-expanded={open}
              onClick={() => {
                setOpened(open ? undefined : index);
                onChoose?.(index);
              }}
            >
              {portrait(entry.value)}
            </button>
          </th>
          {columns.map(([field, heading]) => (
            <td key={field}>
              <Input place={cellOf(entry, field)} label={`${heading} of ${id}`} />
            </td>
          ))}
          <td>
            <div class="row waves-orders">
              <Button class="bare" icon={copy} label={`Duplicate ${id}`} onPress={() => add(entry.value)} />
              <Button
                class="bare"
                icon={bin}
                label={`Remove ${id}`}
                onPress={() => {
                  entry.set(undefined);
                  setOpened(undefined);
                }}
              />
            </div>
          </td>
        </tr>
        {(open || entry.problems.length > 0) && (
          <tr>
            <td colSpan={columns.length + 2}>
              <OtherProblems place={entry} fields={told} />
              {open && (
                <div class="waves-fields">
                  <Fields place={entry} only={folded} />
                </div>
              )}
            </td>
          </tr>
        )}
      </tbody>
    );
  }

  return (
    <>
      <OtherProblems place={place} fields={[...entries.keys()]} />
      <div class="workshop-scroll">
        <table class="waves-table" aria-label={`Every ${noun}`}>
          <thead>
            <tr>
              <th scope="col">More</th>
              {columns.map(([field, heading]) => (
                <th
                  key={field}
                  scope="col"
                  class={isNumeric(shapes.get(field) ?? {}) ? "number" : undefined}
                  title={shapes.get(field)?.description}
                >
                  {heading}
                </th>
              ))}
              <th scope="col" class="number">
                <span class="unseen">Duplicate or remove</span>
              </th>
            </tr>
          </thead>
          {entries.map((_, index) => rowsOf(placeInside(place, index), index))}
        </table>
      </div>
      <Button class="small" onPress={() => add()}>
        New {noun}
      </Button>
    </>
  );
}
