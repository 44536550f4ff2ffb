/** Systems take clicks this close together for one double click. */
const DOUBLE_CLICK_MS = 500;

/**
 * The second half of a double click, or a held Enter, was aimed at the screen as it was before the first half
 * changed it, so it presses nothing. A control that is meant to be pressed again and again has `data-repeats`.
 */
export function takeOnePressPerGesture(): void {
  let first: { control: Element | null; time: number } | undefined;
  const controlOf = ({ target }: Event) =>
    target instanceof Element ? target.closest("[data-repeats], input, textarea") : null;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(
    "click",
    (event) => {
      const control = controlOf(event);
      const again = event.detail > 1 && first && event.timeStamp - first.time < DOUBLE_CLICK_MS;
      if (again && (control === null || control !== first?.control)) drop(event);
      else first = { control, time: event.timeStamp };
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter" && !controlOf(event)) drop(event);
    },
    { capture: true },
  );
}
