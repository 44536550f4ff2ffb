/** Systems take clicks this close together for one double click. */
const DOUBLE_PRESS_MS = 500;
/** Safari on a phone does not count taps, so a double tap is told by its time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 20 };

/** The control at `target`, if each press of it counts. A label stands for its field. */
function repeatingControl(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  const control = target.closest("label")?.control ?? target;
  return control.closest("[data-repeats], input:not([type=file]), textarea");
}

export function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The second half of a double click, a double tap or a double Enter on a button, like a held Enter, was aimed at
 * the screen as it was before the first half changed it, so it presses nothing. A control that is meant to be
 * pressed again and again has `data-repeats`.
 */
export function takeOnePressPerGesture(): void {
  let first: { click: MouseEvent; target: Element; control: Element | null } | undefined;
  let awaitedField: Element | null | undefined;
  let byTouch = false;

  function isSecondHalf(click: MouseEvent): boolean {
    if (!first) return false;
    const elapsed = click.timeStamp - first.click.timeStamp;
    if (elapsed >= DOUBLE_PRESS_MS) return false;
    // A key made this click. Tiles are left out, where a second Enter takes back the first.
    if (click.detail === 0) return click.target === first.target && first.target.matches(".button");
    const moved = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    return click.detail > 1 || (byTouch && elapsed < DOUBLE_TAP.milliseconds && moved < DOUBLE_TAP.pixels);
  }

  function onClick(click: MouseEvent): void {
    const { target } = click;
    if (!(target instanceof Element)) return;
    // A label passes its click on to its field, and that is still the same press.
    if (target === awaitedField) {
      awaitedField = undefined;
      return;
    }
    const control = repeatingControl(target);
    if (isSecondHalf(click) && (control === null || control !== first?.control)) drop(click);
    else {
      first = { click, target, control };
      const field = target.closest("label")?.control;
      awaitedField = field?.contains(target) ? undefined : field;
    }
  }

  /** It would select whatever words the first half has brought under the pointer. */
  function onMouseDown(press: MouseEvent): void {
    if (press.detail > 1 && first?.target.closest("button")) press.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter" && !repeatingControl(event.target)) drop(event);
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    byTouch = pointerType === "touch";
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("pointerdown", onPointerDown, { capture: true });
}
