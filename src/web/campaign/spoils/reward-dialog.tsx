import { useState } from "preact/hooks";
import { spellOf, unitOf } from "../../../army/squad.ts";
import { chooseReward } from "../../../bots/campaign/choosing.ts";
import { describeReward, relicOf, rewardName, waysToTake } from "../../../campaign/army/queries.ts";
import { PALETTE } from "../../../core/palette.ts";
import { required } from "../../../core/required.ts";
import type { Offer, Reward } from "../../../overworld/components.ts";
import { find } from "../../../overworld/store.ts";
import type { World } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { type Card, iconCard, relicCard, spellCard, unitCard } from "../../army/cards.tsx";
import { Hand } from "../../army/hand.tsx";
import { DialogLesson } from "../../coach/dialog-lesson.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../../overworld/controls/context.ts";
import { Recipient } from "./recipient.tsx";
import { tellTaken } from "./tell-taken.ts";
import { slotTaken, squadTaking, usualWay, type Way } from "./ways.ts";

const CARD_WIDTH = 256;

function rewardCard(world: World, reward: Reward): Card {
  const { army } = world.setup;
  switch (reward.kind) {
    case "relic":
      return relicCard(relicOf(world, reward.id));
    case "spell":
      return spellCard(spellOf(army, reward.id));
    case "unit": {
      const card = unitCard(army, unitOf(army, reward.id));
      return { ...card, caption: `Unit, ${card.caption}` };
    }
    case "purse": {
      const description = `${describeReward(world, reward)} You have ${world.stock.gold}.`;
      return iconCard({ name: rewardName(world, reward), description }, "Purse", PALETTE.player, "two-coins");
    }
  }
}

const GIFT_TITLES = { quest: "A quest fulfilled", scene: "A gift", ally: "An ally's gift" };

function titleOf({ gift, boss }: Offer): string {
  if (gift) return GIFT_TITLES[gift];
  return boss ? "The boss's hoard" : "Choose a reward";
}

export function sourceOf({ gift, from }: Offer): string {
  return gift === "quest" ? `For “${from}”` : `From ${from}`;
}

export function RewardDialog({ offer, onClose }: { offer: Offer; onClose: () => void }) {
  const { state, world, commander, controller, refusal, button } = useMapContext();
  const app = useApp();
  const [chosen, setChosen] = useState(offer.gift ? 0 : undefined);
  const [way, setWay] = useState(() => (offer.gift ? usualWay(world, 0, commander.id) : undefined));
  const [leads, setLeads] = useState(false);
  const reward = chosen === undefined ? undefined : offer.rewards[chosen];
  const ways = chosen === undefined ? [] : waysToTake(world, chosen);

  function choose(index: number) {
    setChosen(index);
    setWay(usualWay(world, index, commander.id));
  }

  async function take(taken: Way) {
    const slot = leads && reward?.kind === "unit" ? slotTaken(world, taken) : 0;
    if (controller.act(taken) || slot === 0 || !taken.commander || !taken.squad) return;
    await controller.shown();
    controller.act({ type: "promote", commander: taken.commander, squad: taken.squad, slot });
  }

  function chooseForMe() {
    const order = required(chooseReward(state), "reward");
    const taken = order.choice === null ? undefined : offer.rewards[order.choice];
    const taker = squadTaking(world, order) ?? find(world.commanders, order.commander ?? 0);
    const told = taken
      ? `Taken: ${rewardName(world, taken)}${taker ? `, for ${taker.name}` : ""}.`
      : "Passed.";
    if (!controller.act(order)) tellTaken(app, told);
  }

  const lacking = !reward
    ? "Choose a reward first."
    : ways.length === 0
      ? "No one can take that."
      : "Choose what it replaces.";
  return (
    <Dialog
      title={titleOf(offer)}
      width={Math.max(2, offer.rewards.length) * CARD_WIDTH + 32}
      onClose={onClose}
    >
      {!offer.gift && <DialogLesson id="reward" />}
      <p class="muted spoils-source">{sourceOf(offer)}. Close this to decide later.</p>
      <Hand cards={offer.rewards.map((own) => rewardCard(world, own))} chosen={chosen} onChoose={choose} />
      {way && reward && way.commander !== undefined && (
        <Recipient ways={ways} way={way} onChange={setWay}>
          {reward.kind === "unit" && (
            <label class="row spoils-leads">
              <input type="checkbox" checked={leads} onChange={() => setLeads(!leads)} /> Make it the leader
            </label>
          )}
        </Recipient>
      )}
      <div class="row dialog-foot">
        <Button {...button({ type: "take_reward", choice: null })}>Pass</Button>
        <Button onPress={chooseForMe}>Choose for me</Button>
        <Button
          class="primary"
          refusal={!way || refusal(way) ? lacking : undefined}
          onPress={() => way && void take(way)}
        >
          Take
        </Button>
      </div>
    </Dialog>
  );
}
