import "./spoils.css";
import { useLayoutEffect } from "preact/hooks";
import { offerWaiting, perkChoices } from "../../../campaign/army/queries.ts";
import { useMapContext } from "../../overworld/controls/context.ts";
import { PerkDialog } from "./perk-dialog.tsx";
import { RewardDialog } from "./reward-dialog.tsx";
import { TakeGift } from "./take-gift.tsx";
import { plainGift } from "./ways.ts";

/** Goes through all that waits: each offer, then the perks of each commander or garrison. */
export function SpoilsDialog() {
  const { world, view } = useMapContext();
  const [offer, perks] = [offerWaiting(world), perkChoices(world)];
  const holder = perks[0]?.holder.id;
  const close = () => view.open(undefined);
  useLayoutEffect(() => {
    if (!offer && holder === undefined) close();
  });
  const way = plainGift(world);
  if (offer && way) return <TakeGift offer={offer} way={way} />;
  if (offer) return <RewardDialog key={world.offers.length} offer={offer} onClose={close} />;
  const choices = perks.filter((choice) => choice.holder.id === holder);
  return choices.length > 0 ? <PerkDialog key={holder} choices={choices} onClose={close} /> : null;
}
