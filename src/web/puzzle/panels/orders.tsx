import undo from "virtual:icon/anticlockwise-rotation";
import forward from "virtual:icon/fast-forward-button";
import flag from "virtual:icon/flying-flag";
import bulb from "virtual:icon/light-bulb";
import { useState } from "preact/hooks";
import { greedyPuzzleBot } from "../../../bots/puzzle/greedy-bot.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm, playsByTouch } from "../../kit/confirm.tsx";
import type { PuzzleController } from "../props.ts";
import type { PuzzleInput } from "../use-input.ts";

interface OrdersProps {
  controller: PuzzleController;
  input: PuzzleInput;
  purge: boolean;
  /** Why no order can be given, once the level is over. */
  over: string | undefined;
}

type Question = "give_up" | "auto_resolve";

/** The two ways out of a purge. */
function PurgeOrders({ controller, over }: Pick<OrdersProps, "controller" | "over">) {
  const [asking, setAsking] = useState<Question>();
  const close = () => setAsking(undefined);
  function ask(question: Question): void {
    // The answer then counts against the board that was on show behind the question.
    controller.hurry();
    setAsking(question);
  }
  const autoResolve = () => controller.autoplay(greedyPuzzleBot);
  return (
    <>
      <Button class="grow" icon={flag} refusal={over} onPress={() => ask("give_up")}>
        Give up
      </Button>
      <Button
        class="grow"
        icon={forward}
        landmark="auto-resolve"
        refusal={over}
        onPress={() => (playsByTouch() ? ask("auto_resolve") : autoResolve())}
      >
        Auto-resolve
      </Button>
      {asking === "give_up" && (
        <Confirm
          question="Give up the purge?"
          yes="Give up the purge"
          no="Keep playing"
          onYes={() => controller.act({ type: "give_up" })}
          onClose={close}
        >
          It counts as lost, and the corruption stays.
        </Confirm>
      )}
      {asking === "auto_resolve" && (
        <Confirm
          question="Auto-resolve?"
          yes="Let the bot finish"
          no="Keep playing"
          onYes={autoResolve}
          onClose={close}
        >
          A bot plays the moves that are left, and its result stands.
        </Confirm>
      )}
    </>
  );
}

export function Orders({ controller, input, purge, over }: OrdersProps) {
  return (
    <>
      <Button
        class="grow puzzle-hint"
        icon={bulb}
        shortcut="H"
        landmark="hint"
        refusal={over}
        onPress={input.askForHint}
      >
        Hint
      </Button>
      {purge ? (
        <PurgeOrders controller={controller} over={over} />
      ) : (
        <Button
          class="grow"
          icon={undo}
          shortcut="Z"
          refusal={over ?? controller.undoRefusal.value}
          onPress={() => controller.undo()}
        >
          Undo ×{controller.undosLeft.value}
        </Button>
      )}
    </>
  );
}
