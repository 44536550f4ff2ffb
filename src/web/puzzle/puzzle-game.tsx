import type { PuzzleSession } from "../play/session.ts";
import { PuzzleScreen } from "./puzzle-screen.tsx";

export function PuzzleGame({ session: { seat, content } }: { session: PuzzleSession }) {
  const { title, number } = seat.state.value.setup.level;
  return <PuzzleScreen seat={seat} content={content} title={title} subtitle={{ name: `Level ${number}`, detail: "" }} />;
}
