import type { ComponentChildren } from "preact";
import { useApp } from "../app/context.ts";
import { Icon } from "./icon.tsx";
import { useKeys } from "./use-keys.ts";

interface ButtonProps {
  onPress: () => void;
  children?: ComponentChildren;
  icon?: string;
  /** Any of `primary`, `danger`, `bare`, `small`, and classes of the caller's own. */
  class?: string;
  /** The name of a button that shows no text. */
  label?: string;
  /** A key, as `useKeys` names it, that is shown on the button and presses it. */
  shortcut?: string;
  pressed?: boolean;
  /** Each click of a double click counts, as on a stepper. */
  repeats?: boolean;
  /** Why it cannot be used now. It stays in the tab order, and says this when pressed. */
  refusal?: string;
  /** The name by which the guided campaign points at it. */
  landmark?: string;
}

export function Button({ onPress, children, icon, label, shortcut, pressed, refusal, ...rest }: ButtonProps) {
  const app = useApp();
  const press = () => (refusal ? app.refuse(refusal) : onPress());
  useKeys(shortcut ? { [shortcut]: press } : {});
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ""}`}
      title={refusal ?? label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={refusal ? true : undefined}
      aria-keyshortcuts={shortcut}
      data-repeats={rest.repeats}
      data-landmark={rest.landmark}
      onClick={(event) => {
        // After a click, Space should go back to ending the turn rather than repeat this button.
        if (event.detail > 0) event.currentTarget.blur();
        press();
      }}
    >
      {icon && <Icon outline={icon} size={children ? 20 : 24} />}
      {shortcut && children ? (
        <span class="button-words">
          {children}
          <kbd>{shortcut}</kbd>
        </span>
      ) : (
        children
      )}
    </button>
  );
}
