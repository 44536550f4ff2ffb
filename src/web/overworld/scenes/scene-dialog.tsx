import "./scenes.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeReward } from "../../../campaign/army/queries.ts";
import {
  type Consequence,
  consequencesOf,
  sceneWaiting,
  toldScene,
} from "../../../overworld/scenes/queries.ts";
import type { OpenScene } from "../../../overworld/scenes/state.ts";
import { get } from "../../../overworld/store.ts";
import { useApp } from "../../app/context.ts";
import { useDigits } from "../../army/hand.tsx";
import { DialogLesson } from "../../coach/dialog-lesson.tsx";
import { outlineOf } from "../../figures/icons.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { Emblem } from "../../kit/icon.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "../panels/treasury.tsx";
import { Consequences } from "./consequences.tsx";
import { RUIN_COLOUR } from "./ruin-token.ts";

const WIDTH = 560;

/** A name alone does not say what kind of thing it is. A unit and a purse tell of themselves. */
const GIFT_KINDS = { spell: "A spell. ", relic: "A relic. ", unit: "", purse: "" };

interface Answered {
  readonly name: string;
  readonly icon: string;
  readonly words: string;
  readonly consequences: readonly Consequence[];
}

function Telling({ icon, children }: { icon: string; children: string }) {
  return (
    <div class="row scene-telling">
      <Emblem colour={RUIN_COLOUR} size={84} icon={outlineOf(icon, "scroll-unfurled")} />
      <p class="grow">{children}</p>
    </div>
  );
}

/** A press only marks a choice, so that one meant for the map answers nothing. */
function Question({ open, onAnswer }: { open: OpenScene; onAnswer: (answered: Answered) => void }) {
  const { world, view, controller, refusal } = useMapContext();
  const app = useApp();
  const [chosen, setChosen] = useState<number>();
  const list = useRef<HTMLDivElement>(null);
  const { name, icon, text, choices } = toldScene(world, open);
  const commander = get(world.commanders, open.commander);
  const lockOf = (choice: number) => refusal({ type: "answer_scene", choice });
  const close = () => view.open(undefined);
  const mark = (index: number) => {
    const lock = lockOf(index);
    if (lock) app.refuse(lock);
    setChosen(lock ? undefined : index);
  };
  const answer = (index: number) => {
    const choice = choices[index];
    if (!choice || controller.act({ type: "answer_scene", choice: index })) return;
    const consequences = consequencesOf(world, open, index);
    onAnswer({ name, icon, words: choice.result || choice.text, consequences });
  };
  useDigits(list, mark);
  return (
    <Dialog title={name} width={WIDTH} onClose={close}>
      <DialogLesson id="scene" />
      <Telling icon={icon}>{text}</Telling>
      <div ref={list} class="map-options">
        {choices.map((choice, index) => {
          const [lock, gift] = [lockOf(index), open.gifts[index]];
          const consequences = consequencesOf(world, open, index);
          return (
            <button
              key={index}
              type="button"
              class="card row map-option scene-choice"
              aria-pressed={index === chosen}
              aria-disabled={lock ? true : undefined}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => mark(index)}
            >
              <kbd>{index + 1}</kbd>
              <span class="grow">
                <b>{choice.text}</b>
                {consequences.length > 0 && <Consequences of={consequences} />}
                {gift && (
                  <span class="map-caption">
                    {GIFT_KINDS[gift.kind]}
                    {describeReward(world, gift)}
                  </span>
                )}
                {lock && <span class="map-caption scene-lock">{lock}</span>}
                {index === choices.length - 1 && (
                  <span class="map-caption">Ending the turn takes this choice.</span>
                )}
              </span>
            </button>
          );
        })}
      </div>
      <p class="muted">
        {commander.name} has {commander.mana} mana, and you have <Amounts of={world.stock} />. A choice is
        final.
      </p>
      <div class="row dialog-foot">
        <Button onPress={close}>Decide later</Button>
        <Button
          class="primary"
          refusal={chosen === undefined ? "Mark a choice first." : undefined}
          onPress={() => chosen !== undefined && answer(chosen)}
        >
          Decide
        </Button>
      </div>
    </Dialog>
  );
}

/** The scene that waits, and then what came of it. */
export function SceneDialog() {
  const { world, view } = useMapContext();
  const [answered, setAnswered] = useState<Answered>();
  const open = sceneWaiting(world);
  const close = () => view.open(undefined);
  useLayoutEffect(() => {
    if (!open && !answered) close();
  });
  if (!answered) return open ? <Question open={open} onAnswer={setAnswered} /> : null;
  return (
    <Dialog title={answered.name} width={WIDTH} onClose={close}>
      <Telling icon={answered.icon}>{answered.words}</Telling>
      <Consequences of={answered.consequences} />
      <Button class="primary" onPress={close}>
        Continue
      </Button>
    </Dialog>
  );
}
