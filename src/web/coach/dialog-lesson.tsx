import "./coach.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/context.ts";

const LESSONS = {
  reward: {
    title: "Build your army",
    text: "A win offers one of these. A relic works for every commander until the war ends, so look for things that work together.",
  },
  scene: {
    title: "A choice to make",
    text: "Each one shows all that it costs and gains. Mark one, then decide. You can look at the map first: the chest beside End turn brings this back.",
  },
  ultimatum: {
    title: "Pay, or be raided",
    text: "Tribute stops the raid, but they spread on while you may not strike them. If the place can hold, refuse. The chest beside End turn brings this back.",
  },
  perk: {
    title: "A squad has grown",
    text: "It keeps the perk that you pick. Choose the one that suits how its leader fights.",
  },
};

/** A lesson about a dialog goes inside it, and is learned once that has been answered. */
export function DialogLesson({ id }: { id: keyof typeof LESSONS }) {
  const { settings } = useApp();
  const [due] = useState(() => settings.peek().guided && !settings.peek().learned.includes(id));
  useLayoutEffect(
    () => () => {
      if (due) settings.value = { ...settings.value, learned: [...settings.value.learned, id] };
    },
    [],
  );
  if (!due) return null;
  return (
    <p class="coach-note">
      <b>{LESSONS[id].title}.</b> {LESSONS[id].text}
    </p>
  );
}
