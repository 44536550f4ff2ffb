import { useLayoutEffect } from "preact/hooks";
import { describeReward, rewardName } from "../../../campaign/army/queries.ts";
import { required } from "../../../core/required.ts";
import type { Offer } from "../../../overworld/components.ts";
import { useApp } from "../../app/context.ts";
import { afterFrame } from "../../kit/after-frame.tsx";
import { useMapContext } from "../../overworld/controls/context.ts";
import { sourceOf } from "./reward-dialog.tsx";
import type { Way } from "./ways.ts";

/** Takes a gift that needs no dialog, and says what it was. */
export function TakeGift({ offer, way }: { offer: Offer; way: Way }) {
  const { world, controller } = useMapContext();
  const app = useApp();
  const busy = controller.busy.value;
  useLayoutEffect(() => {
    if (busy || controller.act(way)) return;
    const reward = required(offer.rewards[0], "gift");
    const use = reward.kind === "purse" ? "" : ` ${describeReward(world, reward)}`;
    const words = `${sourceOf(offer)}: ${rewardName(world, reward)}.${use}`;
    // Told any sooner, it would lie under the next dialog.
    void controller.shown().then(() => afterFrame(() => app.notify(words)));
  }, [busy, world]);
  return null;
}
