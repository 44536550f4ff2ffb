import "./perks.css";
import { useState } from "preact/hooks";
import { unitOf } from "../../../army/squad.ts";
import { choosePerk } from "../../../bots/campaign/choosing.ts";
import type { PerkChoice } from "../../../campaign/army/queries.ts";
import { sumBy } from "../../../core/numbers.ts";
import { required } from "../../../core/required.ts";
import type { OrderOf } from "../../../overworld/orders/order.ts";
import { useApp } from "../../app/context.ts";
import { GiftLine, perkCard } from "../../army/cards.tsx";
import { Hand } from "../../army/hand.tsx";
import { SquadPicture } from "../../army/squad-picture.tsx";
import { leadingGift } from "../../army/unit-words.ts";
import { DialogLesson } from "../../coach/dialog-lesson.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../../overworld/controls/context.ts";
import { tellTaken } from "./tell-taken.ts";

function Learner({ choice: { holder, garrisoned, squad, level } }: { choice: PerkChoice }) {
  const { army } = useMapContext().world.setup;
  const leader = unitOf(army, required(squad.units[0], "squad leader"));
  return (
    <div class="row perk-learner">
      <SquadPicture army={army} squad={squad} size={60} />
      <p class="grow">
        <b>{squad.name}</b>, {garrisoned ? "guarding" : "with"} {holder.name}: level {level}
        <GiftLine gift={leadingGift(army, leader)} />
      </p>
    </div>
  );
}

/** Squads that fight together reach a level together, so they share one dialog. One left unmarked waits. */
export function PerkDialog({ choices, onClose }: { choices: readonly PerkChoice[]; onClose: () => void }) {
  const { state, controller, refusal } = useMapContext();
  const app = useApp();
  const [marked, mark] = useState<Readonly<Record<number, string | undefined>>>({});
  const orders = choices.flatMap(({ squad, perks }): OrderOf<"pick_perk">[] => {
    const perk = perks.find(({ id }) => id === marked[squad.id]);
    return perk ? [{ type: "pick_perk", squad: squad.id, perk: perk.id }] : [];
  });
  const several = choices.length > 1;

  async function pick(picks: readonly OrderOf<"pick_perk">[]): Promise<boolean> {
    for (const order of picks) {
      if (controller.act(order)) return false;
      await controller.shown();
    }
    return true;
  }

  async function chooseForMe() {
    const picks = choices.map(
      (choice) =>
        orders.find(({ squad }) => squad === choice.squad.id) ?? required(choosePerk(state, choice), "perk"),
    );
    const told = choices.map(
      ({ squad, perks }, index) =>
        `${squad.name}: ${perks.find(({ id }) => id === picks[index]?.perk)?.name}.`,
    );
    if (await pick(picks)) tellTaken(app, told.join(" "));
  }

  return (
    <Dialog title={several ? "Pick perks" : "Pick a perk"} width={several ? 900 : 560} onClose={onClose}>
      <DialogLesson id="perk" />
      {choices.map((choice, row) => {
        const { squad, perks } = choice;
        return (
          <section key={squad.id} class={several ? "perk-row" : "stack"} aria-label={squad.name}>
            <Learner choice={choice} />
            <Hand
              cards={perks.map((own) => ({ ...perkCard(own), caption: "" }))}
              chosen={perks.findIndex(({ id }) => id === marked[squad.id])}
              onChoose={(index) => mark((before) => ({ ...before, [squad.id]: perks[index]?.id }))}
              digitsTaken={sumBy(choices.slice(0, row), (above) => above.perks.length)}
            />
          </section>
        );
      })}
      <div class="row dialog-foot">
        <Button onPress={() => void chooseForMe()}>Choose for me</Button>
        <Button
          class="primary"
          refusal={orders[0] ? refusal(orders[0]) : "Choose a perk first."}
          onPress={() => void pick(orders)}
        >
          Pick
        </Button>
      </div>
    </Dialog>
  );
}
