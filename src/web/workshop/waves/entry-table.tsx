import copy from "virtual:icon/stack";
import bin from "virtual:icon/trash-can";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { distinctFrom } from "../../../content/schema/new-values.ts";
import { fieldShapes, itemShape } from "../../../content/schema/shape.ts";
import type { Json } from "../../../core/json.ts";
import { childOf, itemsOf, textOf } from "../../../core/json.ts";
import { Button } from "../../kit/button.tsx";
import { Fields, fieldsIn, OtherProblems } from "../forms/form.tsx";
import { childNode, type FormNode } from "../forms/form-node.ts";
import { Input, isNumeric } from "../forms/input.tsx";

export interface TableKind {
  readonly noun: string;
  readonly idField: string;
  /** The fields that have a column, with their headings. The others open under the row. */
  readonly columns: readonly (readonly [field: string, heading: string])[];
  /** A new entry to put after `others`: a blank one, or a copy of `model`. */
  fresh(others: readonly Json[], model?: Json): Json;
}

interface EntryTableProps {
  node: FormNode;
  kind: TableKind;
  portrait: (entry: Json | undefined) => ComponentChildren;
  /** By field, what counts where it is left out, when its schema cannot say. */
  usual?: ReadonlyMap<string, Json>;
  chosen?: number;
  onChoose?: (index: number) => void;
}

export function EntryTable({ node, kind, portrait, usual, chosen, onChoose }: EntryTableProps) {
  const [opened, setOpened] = useState<number>();
  const { noun, idField, columns } = kind;
  const entries = itemsOf(node.value);
  const shape = itemShape(node.shape) ?? {};
  const shapes = fieldShapes(shape);
  const folded = fieldsIn(shape).filter((field) => !columns.some(([column]) => column === field));

  function add(model?: Json) {
    childNode(node, entries.length).set(distinctFrom(node.shape, entries, kind.fresh(entries, model)));
    setOpened(entries.length);
    onChoose?.(entries.length);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".waves-table tbody:last-child input")?.focus(),
    );
  }

  function cellOf(entry: FormNode, field: string): FormNode {
    const cell = childNode(entry, field);
    return { ...cell, fallback: cell.fallback ?? usual?.get(field) };
  }

  function headingOf([field, heading]: TableKind["columns"][number]) {
    const column = shapes.get(field) ?? {};
    return (
      <th key={field} scope="col" class={isNumeric(column) ? "number" : undefined} title={column.description}>
        {heading}
      </th>
    );
  }

  function rowsOf(entry: FormNode, index: number) {
    const id = textOf(childOf(entry.value, idField)) || `${noun} ${index + 1}`;
    const open = index === opened;
    const toggle = () => {
      setOpened(open ? undefined : index);
      onChoose?.(index);
    };
    const remove = () => {
      entry.set(undefined);
      setOpened(undefined);
    };
    const label = `All fields of ${id}`;
    return (
      <tbody key={index} class={index === chosen ? "chosen" : undefined} onFocusIn={() => onChoose?.(index)}>
        <tr>
          <th scope="row">
            <button type="button" aria-label={label} title={label} aria-expanded={open} onClick={toggle}>
              {portrait(entry.value)}
            </button>
          </th>
          {columns.map(([field, heading]) => (
            <td key={field}>
              <Input node={cellOf(entry, field)} label={`${heading} of ${id}`} />
            </td>
          ))}
          <td>
            <div class="row waves-orders">
              <Button class="bare" icon={copy} label={`Duplicate ${id}`} onPress={() => add(entry.value)} />
              <Button class="bare" icon={bin} label={`Remove ${id}`} onPress={remove} />
            </div>
          </td>
        </tr>
        {(open || entry.problems.length > 0) && (
          <tr>
            <td colSpan={columns.length + 2}>
              <OtherProblems node={entry} fields={open ? folded : []} />
              {open && (
                <div class="well waves-fields">
                  <Fields node={entry} only={folded} />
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
      <OtherProblems node={node} fields={[...entries.keys()]} />
      <div class="workshop-scroll">
        <table class="waves-table" aria-label={`Every ${noun}`}>
          <thead>
            <tr>
              <th scope="col">More</th>
              {columns.map(headingOf)}
              <th scope="col" class="number">
                <span class="unseen">Duplicate or remove</span>
              </th>
            </tr>
          </thead>
          {entries.map((_, index) => rowsOf(childNode(node, index), index))}
        </table>
      </div>
      <Button class="small" onPress={() => add()}>
        New {noun}
      </Button>
    </>
  );
}
