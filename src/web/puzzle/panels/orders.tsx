import undo from "virtual:icon/anticlockwise-rotation";
import forward from "virtual:icon/fast-forward-button";
import flag from "virtual:icon/flying-flag";
import bulb from "virtual:icon/light-bulb";
import { useState } from "preact/hooks";
import { greedyPuzzleBot } from "../../../bots/puzzle/greedy-bot.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm, playsByTouch } from "../../kit/confirm.tsx";
import type { PuzzleSeat } from "../props.ts";
import type { Hand } from "../use-hand.ts";

interface OrdersProps {
  seat: PuzzleSeat;
  hand: Hand;
  purge: boolean;
  /** Why no order can be given, once the level is over. */
  over: string | undefined;
}

/** The two ways out of a purge. */
function PurgeOrders({ seat, over }: Pick<OrdersProps, "seat" | "over">) {
  const [asking, ask] = useState<"give-up" | "auto-resolve">();
  const close = () => ask(undefined);
  const autoResolve = () => seat.autoplay(greedyPuzzleBot);
  return (
    <>
      <Button class="grow" icon={flag} refusal={over} onPress={() => ask("give-up")}>
        Give up
      </Button>
      <Button
        class="grow"
        icon={forward}
        landmark="auto-resolve"
        refusal={over}
        onPress={() => (playsByTouch() ? ask("auto-resolve") : autoResolve())}
      >
        Auto-resolve
      </Button>
      {asking === "give-up" && (
        <Confirm
          question="Give up the purge?"
          yes="Give up the purge"
          no="Keep playing"
          onYes={() => seat.act({ type: "give-up" })}
          onClose={close}
        >
          It counts as lost, and the corruption stays.
        </Confirm>
      )}
      {asking === "auto-resolve" && (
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

export function Orders({ seat, hand, purge, over }: OrdersProps) {
  return (
    <>
      <Button
        class="grow puzzle-hint"
        icon={bulb}
        shortcut="H"
        landmark="hint"
        refusal={over}
        onPress={hand.askForHint}
      >
        Hint
      </Button>
      {purge ? (
        <PurgeOrders seat={seat} over={over} />
      ) : (
        <Button
          class="grow"
          icon={undo}
          shortcut="Z"
          refusal={over ?? seat.undoRefusal.value}
          onPress={() => seat.undo()}
        >
          Undo ×{seat.undosLeft.value}
        </Button>
      )}
    </>
  );
}
