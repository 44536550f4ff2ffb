import type { ComponentChildren } from "preact";
import type { Content } from "../app/context.ts";
import { TopBar } from "../kit/top-bar.tsx";
import type { Boosters, PuzzleSeat } from "./props.ts";

interface PuzzleScreenProps {
  seat: PuzzleSeat;
  content: Content;
  title: string;
  subtitle: { readonly name: string; readonly detail: string };
  boosters?: Boosters | undefined;
  /** A purge has no undo, and can be given up or auto-resolved. */
  purge?: boolean;
  /** Dialogs. */
  children?: ComponentChildren;
}

export function PuzzleScreen({ title, children }: PuzzleScreenProps) {
  return (
    <div class="screen">
      <TopBar title={title} />
      {children}
    </div>
  );
}
