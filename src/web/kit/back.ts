import * as z from "zod";

// While a dialog is open, the browser's history has one more entry, for Back to use up. Closing the dialog leaves
// it there, because going back takes time and would race the next screen: that screen replaces it, or Back skips it.
// What a phone unfolds over the map counts as a dialog here.

const entrySchema = z.object({ index: z.int(), forDialog: z.boolean() });

type Entry = z.infer<typeof entrySchema>;

/** Holds what closes it. One that must be answered has nothing. */
interface OpenDialog {
  readonly current: (() => void) | undefined;
}

interface Screens {
  /** Shows what the address names. */
  follow(): void;
  /** Whether Back goes past an entry with this fragment. */
  skips(fragment: string): boolean;
}

/** The page's entries in the browser's history. Back closes the top dialog, else goes to the screen before. */
export class Back {
  readonly #dialogs: OpenDialog[] = [];
  #entry: Entry = entrySchema.safeParse(history.state).data ?? { index: 0, forDialog: false };
  #fragment = location.hash;

  listen(screens: Screens): void {
    this.#fragment = location.hash;
    this.#write("replace", this.#entry);
    addEventListener("popstate", () => this.#arrive(screens));
  }

  setAddress(fragment: string, how: "push" | "replace"): void {
    if (fragment === this.#fragment) return;
    this.#fragment = fragment;
    const { index, forDialog } = this.#entry;
    if (how === "replace") this.#write(how, this.#entry);
    else if (forDialog) this.#write("replace", { index, forDialog: false });
    else this.#write("push", { index: index + 1, forDialog: false });
    this.#coverLastingDialogs();
  }

  /** Gives the function to call once the dialog has gone. */
  opened(dialog: OpenDialog): () => void {
    this.#dialogs.push(dialog);
    this.#cover();
    return () => void this.#dialogs.splice(this.#dialogs.indexOf(dialog), 1);
  }

  #cover(): void {
    if (this.#dialogs.length > 0 && !this.#entry.forDialog)
      this.#write("push", { index: this.#entry.index + 1, forDialog: true });
  }

  /** Most dialogs go with their screen, once that has been drawn again. A warning stays. */
  #coverLastingDialogs(): void {
    setTimeout(() => this.#cover());
  }

  #write(how: "push" | "replace", entry: Entry): void {
    this.#entry = entry;
    history[`${how}State`](entry, "", location.href.replace(/#.*/, "") + this.#fragment);
  }

  #arrive({ follow, skips }: Screens): void {
    const left = this.#entry;
    // An address that was typed or pasted makes an entry with no state.
    const entry = entrySchema.safeParse(history.state).data ?? { index: left.index + 1, forDialog: false };
    const steps = entry.index - left.index;
    const fromDialog = left.forDialog && steps === -1;
    const top = this.#dialogs.at(-1);
    const moved = location.hash !== this.#fragment;
    if (fromDialog && top) {
      this.#write("replace", entry);
      if (!top.current || this.#dialogs.length > 1) {
        // Not a new entry: Chromium's Back would leave a page that adds one unasked.
        this.#entry = left;
        history.forward();
      }
      top.current?.();
    } else if (steps === 0 || (steps < 0 && (fromDialog || !moved || skips(location.hash)))) {
      this.#write("replace", entry);
      if (steps < 0) history.back();
    } else {
      this.#fragment = location.hash;
      this.#write("replace", entry);
      if (moved) follow();
      this.#coverLastingDialogs();
    }
  }
}
