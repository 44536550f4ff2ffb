import "./coach.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../kit/button.tsx";
import type { Lesson } from "./lessons.ts";
import { placeBubble } from "./placement.ts";

interface BubbleProps {
  lesson: Lesson;
  target: DOMRect;
  onRead: () => void;
  onSkip: () => void;
}

/** A lesson's words, and a ring around its control. */
export function Bubble({ lesson, target, onRead, onSkip }: BubbleProps) {
  const bubble = useRef<HTMLElement>(null);
  // Its size is only known once its words are laid out.
  useLayoutEffect(() => {
    if (!bubble.current) return;
    const { x, y } = placeBubble(bubble.current.getBoundingClientRect(), target, lesson.needs ?? []);
    bubble.current.style.translate = `${x}px ${y}px`;
  });
  const { left, top, width, height } = target;
  return (
    <>
      <div
        class="coach-ring"
        style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      />
      <section ref={bubble} class="coach stack" aria-label="Guidance">
        <h2>{lesson.title}</h2>
        <p>{lesson.text}</p>
        <div class="row between">
          <button type="button" class="coach-skip" onClick={onSkip}>
            Skip guidance
          </button>
          <Button class="small" shortcut="K" onPress={onRead}>
            Got it
          </Button>
        </div>
      </section>
    </>
  );
}
