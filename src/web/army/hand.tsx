import "./hand.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keyName } from "../kit/use-keys.ts";
import type { Card } from "./cards.tsx";

interface HandProps {
  cards: readonly Card[];
  chosen: number | undefined;
  onChoose: (index: number) => void;
  /** By the hands above it. */
  digitsTaken?: number;
}

/** In the dialog around `list`, a digit marks one of its children, shows it, and moves the focus to the primary button. */
export function useDigits(
  list: RefObject<HTMLElement | null>,
  onChoose: (index: number) => void,
  digitsTaken = 0,
): void {
  useLayoutEffect(() => {
    const dialog = list.current?.closest("dialog");
    const onKeyDown = (event: KeyboardEvent) => {
      // A click on a button leaves the focus on the body.
      if (event.target !== document.body && !event.composedPath().some((part) => part === dialog)) return;
      const index = Number(keyName(event)) - 1 - digitsTaken;
      const choice = list.current?.children[index];
      if (!choice || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      choice.scrollIntoView({ block: "nearest" });
      onChoose(index);
      dialog?.querySelector<HTMLElement>(".button.primary")?.focus({ preventScroll: true });
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}

/**
 * Cards to choose one from, inside a dialog, by a press or a digit. Choosing only marks a card, so a click or a key
 * that was meant for the screen before can take nothing.
 */
export function Hand({ cards, chosen, onChoose, digitsTaken = 0 }: HandProps) {
  const hand = useRef<HTMLDivElement>(null);
  useDigits(hand, onChoose, digitsTaken);
  return (
    <div ref={hand} class="hand">
      {cards.map(({ name, caption, colour, rare, picture, body }, index) => (
        <button
          key={index}
          type="button"
          class={rare ? "hand-card rare" : "hand-card"}
          style={{ "--colour": colour, "--place": index }}
          aria-pressed={index === chosen}
          aria-keyshortcuts={String(digitsTaken + index + 1)}
          onClick={() => onChoose(index)}
        >
          <span class="hand-picture">{picture(96)}</span>
          <span class="army-words">
            <span class="hand-title">
              <b>{name}</b> <span class="army-caption">{caption}</span>
            </span>
            {body}
          </span>
          <kbd>{digitsTaken + index + 1}</kbd>
        </button>
      ))}
    </div>
  );
}
