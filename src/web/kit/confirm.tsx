import type { Question } from "../app/messages.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ConfirmProps extends Question {
  /** Called on either answer. */
  onClose: () => void;
}

/** Asks before a step that cannot be taken back. Enter and Escape both decline. */
export function Confirm({ question, children, yes, no, onYes, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{children}</p>
      <Button class="primary" onPress={onClose}>
        {no}
      </Button>
      <Button class="danger" onPress={agree}>
        {yes}
      </Button>
    </Dialog>
  );
}

/** A finger strays more easily than a mouse, and has no tooltip to say what a button does. */
export function playsByTouch(): boolean {
  return matchMedia("(hover: none)").matches;
}
