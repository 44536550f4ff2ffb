import "./forms.css";
import { useId, useState } from "preact/hooks";
import { isError } from "../../../content/diagnostic.ts";
import { blankOf } from "../../../content/schema/new-values.ts";
import {
  entryShape,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  type Shape,
} from "../../../content/schema/shape.ts";
import { childOf, isJsonObject, itemsOf, type Json } from "../../../core/json.ts";
import { Button } from "../../kit/button.tsx";
import { chosenVariant } from "./chosen-variant.ts";
import { ColourPicker, colourIn } from "./colour.tsx";
import { childNode, type FormNode } from "./form-node.ts";
import { Input } from "./input.tsx";
import { Problems } from "./problems.tsx";
import { addEntry, RemoveButton, ShortList } from "./short-list.tsx";
import { labelOf, Prose } from "./words.tsx";

const isNested = (shape: Shape) => formsOf(shape).every(({ type }) => type === "array" || type === "object");

/** An entry is known by its name, or else by its first text. */
function titleOf(entry: Json, index: number): string {
  const values = isJsonObject(entry) ? [entry.displayName, entry.name, ...Object.values(entry)] : [];
  return values.find((value) => typeof value === "string") || `Entry ${index + 1}`;
}

interface FieldProps {
  node: FormNode;
  label: string;
}

function Group({ node, label }: FieldProps) {
  const shown = node.value ?? node.fallback;
  const absent = shown === undefined && node.shape.properties;
  const removable = node.entry || (node.value !== undefined && node.fallback === undefined);
  const [open, setOpen] = useState(node.path.length === 1 && !node.entry && !node.shape.properties);
  const faults = node.problems.filter(({ severity }) => severity !== "note");
  const colour = colourIn(childOf(shown, "color")) ?? colourIn(shown);
  return (
    <details class="form-group" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {colour && <i class="form-swatch" style={{ background: colour }} />}
        {label}{" "}
        {faults.length > 0 && (
          <b class={faults.some(isError) ? "bad" : "gold"}>({faults.length} to look at)</b>
        )}
      </summary>
      {open && (
        <div class="stack">
          <Prose text={node.shape.description} />
          {absent && <Problems problems={node.problems} />}
          {absent && (
            <Button class="small" onPress={() => node.set(blankOf(node.shape, node.ids))}>
              Add {label.toLowerCase()}
            </Button>
          )}
          {!absent && <ColourPicker node={node} label={label} />}
          {!absent && <Fields node={node} />}
          {removable && <RemoveButton node={node} label={label} text="Remove" />}
        </div>
      )}
    </details>
  );
}

function ListFields({ node }: { node: FormNode }) {
  const items = itemsOf(node.value ?? node.fallback);
  return (
    <>
      {items.map((item, index) => (
        <Field key={index} node={childNode(node, index)} label={titleOf(item, index)} />
      ))}
      <Button class="small" onPress={() => addEntry(node, items.length, items)}>
        Add an entry
      </Button>
    </>
  );
}

function TableFields({ node }: { node: FormNode }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const table = node.value ?? node.fallback;
  const keys = isJsonObject(table) ? Object.keys(table) : [];
  const refusal =
    name === "" ? "Type a name first." : keys.includes(name) ? "That name is taken." : undefined;
  const others = keys.map((key) => childOf(table, key) ?? null);
  function add() {
    addEntry(node, name, others);
    setTyped("");
  }
  return (
    <>
      {keys.map((key) => (
        <Field key={key} node={childNode(node, key)} label={key} />
      ))}
      <div class="row">
        <input
          class="grow"
          aria-label="Name of a new entry"
          placeholder="Name of a new entry"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button class="small" onPress={add} refusal={refusal}>
          Add
        </Button>
      </div>
    </>
  );
}

/** The names of an object's fields that do something in this game. */
export function fieldsIn(shape: Shape): string[] {
  return [...fieldShapes(shape)].filter(([, field]) => !isWithoutEffect(field)).map(([name]) => name);
}

/** The problems of a value that none of `fields` shows. */
export function OtherProblems({ node, fields }: { node: FormNode; fields: readonly (string | number)[] }) {
  const shown = (step: string | number | undefined) => step !== undefined && fields.includes(step);
  return <Problems problems={node.problems.filter(({ path }) => !shown(path[node.path.length]))} />;
}

/** The fields of an object, list or table, made from its schema. `only` picks and orders an object's fields. */
export function Fields({ node, only }: { node: FormNode; only?: readonly string[] }) {
  const { shape, value } = node;
  const named = fieldsIn(shape);
  const keys = isJsonObject(value) ? Object.keys(value) : [...itemsOf(value).keys()];
  return (
    <>
      {!only && <OtherProblems node={node} fields={named.length > 0 ? named : keys} />}
      {shape.type === "array" && <ListFields node={node} />}
      {entryShape(shape) && <TableFields node={node} />}
      {(only ?? named).map((name) => (
        <Field key={name} node={childNode(node, name)} label={labelOf(name)} />
      ))}
    </>
  );
}

function Field({ node: wide, label }: FieldProps) {
  const id = useId();
  const node = chosenVariant(wide);
  const { shape } = node;
  const short = shape.type === "array" && !isNested(itemShape(shape) ?? {});
  if (isNested(shape) && !short) return <Group node={node} label={label} />;
  return (
    <div class={short ? "form-field wide" : "form-field"}>
      {short ? <b>{label}</b> : <label for={id}>{label}</label>}
      <div class="row">
        {short && <ShortList node={node} label={label} />}
        {!short && <Input node={node} id={id} describedBy={`${id}-about`} />}
        <ColourPicker node={node} label={label} />
        {node.entry && <RemoveButton node={node} label={label} />}
      </div>
      <div id={`${id}-about`} class="form-about">
        <Prose text={shape.description} />
        <Problems problems={node.problems} />
      </div>
    </div>
  );
}
