import { required } from "../../core/required.ts";

interface SelectProps<Value> {
  label: string;
  choices: readonly Value[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
}

export function Select<Value extends string | number>({
  label,
  choices,
  value,
  onChoose,
}: SelectProps<Value>) {
  return (
    <label class="row workshop-setting">
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => onChoose(required(choices[currentTarget.selectedIndex], label))}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}
