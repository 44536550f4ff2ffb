import { useLayoutEffect, useRef } from "preact/hooks";
import { describeReward, rewardName } from "../../../campaign/army/queries.ts";
import { required } from "../../../core/required.ts";
import type { Offer } from "../../../overworld/components.ts";
import { useApp } from "../../app/context.ts";
import { useMapContext } from "../../overworld/controls/context.ts";
import { sourceOf } from "./reward-dialog.tsx";
import { tellTaken } from "./tell-taken.ts";
import type { Way } from "./ways.ts";

/** Takes the gifts that need no dialog. They are told together after the last, since one notice replaces another. */
export function TakeGift({ offer, way }: { offer: Offer; way: Way }) {
  const { world, controller } = useMapContext();
  const app = useApp();
  const busy = controller.busy.value;
  const taken = useRef<string[]>([]);
  useLayoutEffect(() => {
    if (busy || controller.act(way)) return;
    const reward = required(offer.rewards[0], "gift");
    const use = reward.kind === "purse" ? "" : ` ${describeReward(world, reward)}`;
    taken.current.push(`${sourceOf(offer)}: ${rewardName(world, reward)}.${use}`);
  }, [busy, world]);
  useLayoutEffect(
    () => () => {
      if (taken.current.length > 0) tellTaken(app, taken.current.join(" "));
    },
    [],
  );
  return null;
}
