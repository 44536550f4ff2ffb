import { capitalised } from "../../core/words.ts";
import { Button } from "./button.tsx";

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Options that are shown as their own values. */
export function named<Value extends string>(...values: Value[]): [Value, string][] {
  return values.map((value) => [value, capitalised(value)]);
}

/** One of a few, as a row of buttons. */
export function Choice<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="choice">
      <legend class="heading">{label}</legend>
      <div class="row wrap">
        {options.map(([option, name]) => (
          <Button key={option} pressed={option === value} onPress={() => onChange(option)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
