import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const TOAST_MS = 4000;
const SPOKEN_LINES = 12;

interface Line {
  readonly id: number;
  readonly text: string;
}

export interface Question {
  readonly question: string;
  /** What it would lead to. */
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
}

/** What the page says outside any screen. */
export class Messages {
  readonly spoken = signal<readonly Line[]>([]);
  readonly toast = signal<(Line & { readonly bad: boolean }) | undefined>(undefined);
  /** Stays until the player has dismissed it. */
  readonly warning = signal<{ readonly title: string; readonly lines: readonly string[] } | undefined>(
    undefined,
  );
  readonly question = signal<Question | undefined>(undefined);
  #nextId = 0;

  announce(text: string): void {
    this.spoken.value = [...this.spoken.peek(), { id: this.#nextId++, text }].slice(-SPOKEN_LINES);
  }

  show(text: string, bad: boolean): void {
    const toast = { id: this.#nextId++, text, bad };
    this.toast.value = toast;
    this.announce(text);
    setTimeout(() => {
      if (this.toast.value === toast) this.toast.value = undefined;
    }, TOAST_MS);
  }

  warn(title: string, ...lines: string[]): void {
    this.warning.value = { title, lines };
  }
}
