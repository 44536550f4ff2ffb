import "./spoils.css";
import { useLayoutEffect } from "preact/hooks";
import { offerWaiting, perkChoices } from "../../../campaign/army/queries.ts";
import { useMapContext } from "../../overworld/controls/context.ts";
import { PerkDialog } from "./perk-dialog.tsx";
import { RewardDialog } from "./reward-dialog.tsx";
import { TakeGift } from "./take-gift.tsx";
import { plainGift } from "./ways.ts";

/** Goes through all that waits, one choice at a time: the offers, then the perks. */
export function SpoilsDialog() {
  const { world, view } = useMapContext();
  const [offer, [perk]] = [offerWaiting(world), perkChoices(world)];
  const close = () => view.open(undefined);
  useLayoutEffect(() => {
    if (!offer && !perk) close();
  });
  const way = plainGift(world);
  if (offer && way) return <TakeGift offer={offer} way={way} />;
  if (offer) return <RewardDialog key={world.offers.length} offer={offer} onClose={close} />;
  return perk ? <PerkDialog key={`${perk.squad.id} ${perk.level}`} choice={perk} onClose={close} /> : null;
}
