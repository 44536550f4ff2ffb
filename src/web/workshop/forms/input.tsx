import { useId, useState } from "preact/hooks";
import { isError } from "../../../content/diagnostic.ts";
import { choicesOf, formsOf, type Shape } from "../../../content/schema/shape.ts";
import { suggestionsFor } from "../../../content/schema/suggestions.ts";
import type { Json } from "../../../core/json.ts";
import { textOf } from "../../../core/json.ts";
import type { FormNode } from "./form-node.ts";

export function isNumeric(shape: Shape): boolean {
  return formsOf(shape).every(({ type }) => type === "integer" || type === "number");
}

/** What is no plain number is written as the text that was typed, and the loader says what is wrong with it. */
function typedValue(text: string, shape: Shape): Json | undefined {
  if (text === "") return undefined;
  const plain = shape.type === "integer" ? /^\s*-?\d{1,15}\s*$/ : /^\s*-?(\d{1,15}\.?\d*|\.\d+)\s*$/;
  return isNumeric(shape) && plain.test(text) ? Number(text) : text;
}

/** The fields that hold sentences, which one line would cut off. */
const PROSE = new Set<unknown>(["text", "result"]);

interface InputProps {
  node: FormNode;
  id?: string;
  /** Its name, where no label element gives it one. */
  label?: string;
  describedBy?: string;
}

/** The control for one plain value. Emptying it takes the field out of the file. */
export function Input({ node, id, label, describedBy }: InputProps) {
  const { shape, value, fallback } = node;
  const list = useId();
  // "0." and "0.50" must stay as typed while they are being typed.
  const [typed, setTyped] = useState<string>();
  const [focused, setFocused] = useState(false);
  const common = {
    id,
    "data-draft-field": true,
    "aria-label": label,
    "aria-describedby": describedBy,
    "aria-invalid": node.problems.some(isError),
  };

  if (formsOf(shape).some(({ type }) => type === "boolean")) {
    const shown = value ?? fallback;
    const checked = /^\s*true\s*$/i.test(textOf(shown)) || Number(shown) > 0;
    return <input {...common} type="checkbox" checked={checked} onChange={() => node.set(!checked)} />;
  }
  const choices = choicesOf(shape)?.map(String);
  if (choices) {
    const options = [...new Set([...choices, textOf(value)])].filter(Boolean);
    return (
      <select
        {...common}
        value={textOf(value)}
        onChange={(event) => node.set(typedValue(event.currentTarget.value, shape))}
      >
        {!node.entry && <option value="">{fallback === undefined ? "–" : `(${textOf(fallback)})`}</option>}
        {options.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    );
  }
  if (shape.type === "string" && PROSE.has(node.path.at(-1))) {
    return (
      <textarea
        {...common}
        class="form-prose"
        value={textOf(value)}
        placeholder={textOf(fallback)}
        onInput={({ currentTarget: { value: text } }) =>
          node.set(text || (node.entry ? "" : undefined), true)
        }
      />
    );
  }
  const asTyped = typed !== undefined && textOf(typedValue(typed, shape)) === textOf(value);
  const suggestions = focused ? suggestionsFor(shape, node.ids) : [];
  return (
    <>
      <input
        {...common}
        class={isNumeric(shape) ? "form-number" : undefined}
        inputMode={isNumeric(shape) && (shape.minimum ?? -1) >= 0 ? "decimal" : "text"}
        value={asTyped ? typed : textOf(value)}
        placeholder={textOf(fallback)}
        list={suggestions.length > 0 ? list : undefined}
        spellcheck={false}
        autocomplete="off"
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          node.set(typedValue(text, shape) ?? (node.entry ? "" : undefined), true);
        }}
      />
      {suggestions.length > 0 && (
        <datalist id={list}>
          {suggestions.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
