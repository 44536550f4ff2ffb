import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/context.ts";
import type { BattleSession, CampaignSession } from "../play/session.ts";
import { Bubble } from "./bubble.tsx";
import { LESSONS, type Lesson, situationOf } from "./lessons.ts";
import { findLandmark } from "./placement.ts";

/** Panels open, close and move without the game changing, so the page is looked at on a timer. */
const LOOK_EVERY_MS = 200;

/** Teaches one thing at a time, at the real control, and never stands in the way of play. */
export function Coach({ session }: { session: CampaignSession | BattleSession }) {
  const app = useApp();
  const [shown, setShown] = useState<{ lesson: Lesson; target: DOMRect }>();
  const lesson = shown?.lesson;

  function learn(...lessons: Lesson[]) {
    const learned = [...app.settings.value.learned, ...lessons.map(({ id }) => id)];
    app.settings.value = {
      ...app.settings.value,
      learned,
      guided: LESSONS.some(({ id }) => !learned.includes(id)),
    };
    setShown(undefined);
  }

  useEffect(() => {
    const timer = setInterval(() => {
      const situation = situationOf(session, (landmark) => findLandmark(landmark) !== undefined);
      const open = LESSONS.filter(({ id }) => !app.settings.value.learned.includes(id));
      const done = open.filter((candidate) => candidate.done?.(situation));
      if (done.length > 0) return learn(...done);
      const waiting =
        session.controller.busy.value ||
        situation.onShow("premise") ||
        document.querySelector("dialog[open]");
      const next = open.find((candidate) => candidate.due(situation) && situation.onShow(candidate.landmark));
      const target = next && !waiting && findLandmark(next.landmark);
      return setShown(target ? { lesson: next, target } : undefined);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [session]);

  useEffect(() => {
    if (!lesson) return undefined;
    app.announce(`${lesson.title}${lesson.title.endsWith("?") ? "" : "."} ${lesson.text} K puts this away.`);
    const onClick = ({ target }: MouseEvent) => {
      const used = target instanceof Element && target.closest(`[data-landmark="${lesson.landmark}"]`);
      if (used && !lesson.lasting) learn(lesson);
    };
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, [lesson]);

  if (!shown) return null;
  const skip = () => {
    app.settings.value = { ...app.settings.value, guided: false };
    app.notify("Guidance is off. Settings can turn it on again.");
  };
  return <Bubble {...shown} onRead={() => learn(shown.lesson)} onSkip={skip} />;
}
