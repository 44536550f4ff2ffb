import { Button } from "./button.tsx";

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  value: Value;
  onChange: (value: Value) => void;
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
