import type { ComponentChildren } from "preact";
import { required } from "../../core/required.ts";
import { Button } from "../kit/button.tsx";

interface ChoiceProps<Value, Choice = Value> {
  choices: readonly Choice[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
}

type SelectProps<Value> = ChoiceProps<Value> & { label: string; hideLabel?: boolean };

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, choices, value, onChoose } = props;
  const choose = (index: number) => onChoose(required(choices[index], label));
  return (
    <label class="row workshop-setting">
      <span class={props.hideLabel ? "unseen" : undefined}>{label}</span>
      <select value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Tab {
  readonly name: string;
  readonly title?: string;
  readonly icon?: string;
  readonly faulty?: boolean;
}

export function Tabs({ choices, value, onChoose }: ChoiceProps<string, Tab>) {
  return choices.map(({ name, title = name, icon, faulty }) => (
    <Button
      key={name}
      class={icon ? "workshop-tab" : "small"}
      icon={icon}
      pressed={name === value}
      onPress={() => onChoose(name)}
    >
      <span class="row">
        {title}
        {faulty && <b class="badge">!</b>}
      </span>
    </Button>
  ));
}

/** A panel for reading only, which scrolls when its list is long. */
export function ScrollPanel(props: { title: string; busy: boolean; children: ComponentChildren }) {
  const { title, busy, children } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control inside, the keyboard could not scroll it.
    <section class="panel stack workshop-scroll" aria-label={title} aria-busy={busy} tabIndex={0}>
      <h2 class="heading">{title}</h2>
      {children}
    </section>
  );
}
