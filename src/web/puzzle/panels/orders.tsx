import undo from "virtual:icon/anticlockwise-rotation";
import forward from "virtual:icon/fast-forward-button";
import flag from "virtual:icon/flying-flag";
import bulb from "virtual:icon/light-bulb";
import { useState } from "preact/hooks";
import { greedyPuzzleBot } from "../../../bots/puzzle/greedy-bot.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import type { PuzzleSeat } from "../props.ts";
import type { Hand } from "../use-hand.ts";

interface OrdersProps {
  seat: PuzzleSeat;
  hand: Hand;
  purge: boolean;
  /** Why no order can be given, once the level is over. */
  over: string | undefined;
}

function GiveUp({ seat, over }: Pick<OrdersProps, "seat" | "over">) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const giveUp = () => {
    close();
    seat.act({ type: "give-up" });
  };
  return (
    <>
      <Button class="grow" icon={flag} refusal={over} onPress={() => setAsking(true)}>
        Give up
      </Button>
      {asking && (
        <Dialog title="Give up the purge?" onClose={close}>
          <p>It counts as lost, and the corruption stays.</p>
          <Button class="primary" onPress={close}>
            Keep playing
          </Button>
          <Button class="danger" onPress={giveUp}>
            Give up the purge
          </Button>
        </Dialog>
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
        <>
          <GiveUp seat={seat} over={over} />
          <Button
            class="grow"
            icon={forward}
            landmark="auto-resolve"
            refusal={over}
            onPress={() => seat.autoplay(greedyPuzzleBot)}
          >
            Auto-resolve
          </Button>
        </>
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
