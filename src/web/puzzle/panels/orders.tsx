import undo from "virtual:icon/anticlockwise-rotation";
import forward from "virtual:icon/fast-forward-button";
import flag from "virtual:icon/flying-flag";
import bulb from "virtual:icon/light-bulb";
import { greedyPuzzleBot } from "../../../bots/puzzle/greedy-bot.ts";
import { Button } from "../../kit/button.tsx";
import { playsByTouch } from "../../kit/confirm.tsx";
import { AUTO_RESOLVE, useConfirm } from "../../play/use-confirm.ts";
import type { PuzzleController } from "../props.ts";
import type { PuzzleInput } from "../use-input.ts";

interface OrdersProps {
  controller: PuzzleController;
  input: PuzzleInput;
  purge: boolean;
  /** Why no order can be given, once the level is over. */
  over: string | undefined;
}

/** The two ways out of a purge. */
function PurgeOrders({ controller, over }: Pick<OrdersProps, "controller" | "over">) {
  const ask = useConfirm(controller, "Keep playing");
  const giveUp = () =>
    ask({
      question: "Give up the purge?",
      children: "The threat stays as it is, the squads keep their wounds, and the commander's turn ends.",
      yes: "Give up the purge",
      onYes: () => controller.act({ type: "give_up" }),
    });
  const onYes = () => controller.autoplay(greedyPuzzleBot);
  const children = "A bot plays the moves that are left, and its result stands.";
  const autoResolve = () => (playsByTouch() ? ask({ ...AUTO_RESOLVE, children, onYes }) : onYes());
  return (
    <>
      <Button class="grow" icon={flag} refusal={over} onPress={giveUp}>
        Give up
      </Button>
      <Button class="grow" icon={forward} landmark="auto-resolve" refusal={over} onPress={autoResolve}>
        Auto-resolve
      </Button>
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
