import "./forms.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { isError } from "../../../content/diagnostic.ts";
import {
  entryShape,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  type Shape,
} from "../../../content/schema/shape.ts";
import { isJsonObject, type Json } from "../../../core/json.ts";
import { Button } from "../../kit/button.tsx";
import { chosenVariant } from "./chosen-variant.ts";
import { ColourPicker, colourIn } from "./colour.tsx";
import { fieldOf, Input } from "./input.tsx";
import { blankOf, distinctFrom } from "./new-values.ts";
import { childOf, itemsOf, type Place, placeInside } from "./place.ts";
import { Problems } from "./problems.tsx";
import { ShortList } from "./short-list.tsx";
import { suggestionsAt } from "./suggestions.ts";
import { labelOf, Prose } from "./words.tsx";

const isNested = (shape: Shape) => formsOf(shape).every(({ type }) => type === "array" || type === "object");

/** An entry is known by its name, or else by its first text. */
function titleOf(entry: Json, index: number): string {
  const values = isJsonObject(entry) ? [entry.displayName, entry.name, ...Object.values(entry)] : [];
  return values.find((value) => typeof value === "string") || `Entry ${index + 1}`;
}

interface FieldProps {
  place: Place;
  label: string;
  onRemove?: () => void;
}

function Group({ place, label, onRemove, children }: FieldProps & { children: ComponentChildren }) {
  const shown = place.value ?? place.fallback;
  const [open, setOpen] = useState(place.path.length === 1 && !place.entry && !place.shape.properties);
  const faults = place.problems.filter(({ severity }) => severity !== "note");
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
          <Prose text={place.shape.description} />
          {children}
          {onRemove && (
            <Button class="small" label={`Remove ${label}`} onPress={onRemove}>
              Remove
            </Button>
          )}
        </div>
      )}
    </details>
  );
}

function ListFields({ place }: { place: Place }) {
  const items = itemsOf(place.value ?? place.fallback);
  function add() {
    const model = items.at(-1) ?? blankOf(itemShape(place.shape) ?? {}, suggestionsAt(place), fieldOf(place));
    placeInside(place, items.length).set(distinctFrom(items, model));
  }
  return (
    <>
      {items.map((item, index) => {
        const inner = placeInside(place, index);
        const remove = () => inner.set(undefined);
        return <Field key={index} place={inner} label={titleOf(item, index)} onRemove={remove} />;
      })}
      <Button class="small" onPress={add}>
        Add an entry
      </Button>
    </>
  );
}

function TableFields({ place }: { place: Place }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const table = place.value ?? place.fallback;
  const entries = isJsonObject(table) ? Object.entries(table) : [];
  const taken = entries.some(([key]) => key === name);
  function add() {
    const model = entries.at(-1)?.[1] ?? blankOf(entryShape(place.shape) ?? {}, suggestionsAt(place), "");
    placeInside(place, name).set(model);
    setTyped("");
  }
  return (
    <>
      {entries.map(([key]) => {
        const inner = placeInside(place, key);
        return <Field key={key} place={inner} label={key} onRemove={() => inner.set(undefined)} />;
      })}
      <div class="row">
        <input
          class="grow"
          aria-label="Name of a new entry"
          placeholder="Name of a new entry"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button
          class="small"
          onPress={add}
          refusal={name === "" ? "Type a name first." : taken ? "That name is taken." : undefined}
        >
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
export function OtherProblems({ place, fields }: { place: Place; fields: readonly (string | number)[] }) {
  const shown = (step: string | number | undefined) => step !== undefined && fields.includes(step);
  return <Problems problems={place.problems.filter(({ path }) => !shown(path[place.path.length]))} />;
}

/** The fields of an object, list or table, made from its schema. `only` picks and orders an object's fields. */
export function Fields({ place, only }: { place: Place; only?: readonly string[] }) {
  const { shape, value } = place;
  const named = fieldsIn(shape);
  const keys = isJsonObject(value) ? Object.keys(value) : [...itemsOf(value).keys()];
  return (
    <>
      {!only && <OtherProblems place={place} fields={named.length > 0 ? named : keys} />}
      {shape.type === "array" && <ListFields place={place} />}
      {entryShape(shape) && <TableFields place={place} />}
      {(only ?? named).map((name) => (
        <Field key={name} place={placeInside(place, name)} label={labelOf(name)} />
      ))}
    </>
  );
}

function Field({ place: wide, label, onRemove }: FieldProps) {
  const id = useId();
  const place = chosenVariant(wide);
  const { shape, value, fallback } = place;
  const short = shape.type === "array" && !isNested(itemShape(shape) ?? {});
  if (isNested(shape) && !short) {
    const absent = value === undefined && fallback === undefined && shape.properties;
    const removable = value !== undefined && fallback === undefined;
    const remove = onRemove ?? (removable ? () => place.set(undefined) : undefined);
    return (
      <Group place={place} label={label} onRemove={remove}>
        {absent && <Problems problems={place.problems} />}
        {absent && (
          <Button
            class="small"
            onPress={() => place.set(blankOf(shape, suggestionsAt(place), fieldOf(place)))}
          >
            Add {label.toLowerCase()}
          </Button>
        )}
        {!absent && <ColourPicker place={place} label={label} />}
        {!absent && <Fields place={place} />}
      </Group>
    );
  }
  return (
    <div class={short ? "form-field wide" : "form-field"}>
      {short ? <b>{label}</b> : <label for={id}>{label}</label>}
      <div class="row">
        {short && <ShortList place={place} label={label} />}
        {!short && <Input place={place} id={id} describedBy={`${id}-about`} />}
        <ColourPicker place={place} label={label} />
        {onRemove && (
          <Button class="small" label={`Remove ${label}`} onPress={onRemove}>
            ×
          </Button>
        )}
      </div>
      <div id={`${id}-about`} class="form-about">
        <Prose text={shape.description} />
        <Problems problems={place.problems} />
      </div>
    </div>
  );
}
