import { useLayoutEffect, useRef } from "preact/hooks";

type Bindings = Readonly<Record<string, () => void>>;

/** The digit row, and a letter of another alphabet, go by the key's place. Other keys go by what is on them. */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (key === " ") return "Space";
  // Some layouts put the arrows or Escape on a letter's place.
  if (/^(?!Dead|Process|Unidentified)\w{2,}$/.test(key)) return key;
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  return digit ?? (/^[!-~]$/.test(key) ? key.toUpperCase() : (letter ?? key));
}

function belongsToFocus(event: KeyboardEvent): boolean {
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches("input, select, textarea")) return true;
  return (event.key === " " || event.key === "Enter") && event.target.matches("button, a, summary");
}

/**
 * Binds keys ("E", "1", "Space", "Enter", "Escape") for as long as the component is shown. They rest while a
 * dialog is open, and leave the focused control its own keys.
 */
export function useKeys(bindings: Bindings): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const act = latest.current[keyName(event)];
      if (!act || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (belongsToFocus(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
