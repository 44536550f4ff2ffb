import { useState } from "preact/hooks";
import { unitOf } from "../../../army/squad.ts";
import { choosePerk } from "../../../bots/campaign/choosing.ts";
import type { PerkChoice } from "../../../campaign/army/queries.ts";
import { required } from "../../../core/required.ts";
import { GiftLine, perkCard } from "../../army/cards.tsx";
import { Hand } from "../../army/hand.tsx";
import { SquadPicture } from "../../army/squad-picture.tsx";
import { leadingGift } from "../../army/unit-words.ts";
import { DialogLesson } from "../../coach/dialog-lesson.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../../overworld/controls/context.ts";

export function PerkDialog({ choice, onClose }: { choice: PerkChoice; onClose: () => void }) {
  const { state, world, controller, button } = useMapContext();
  const { army } = world.setup;
  const { holder, garrisoned, squad, level, perks } = choice;
  const [chosen, choose] = useState<number>();
  const perk = chosen === undefined ? undefined : perks[chosen];
  const leader = unitOf(army, required(squad.units[0], "squad leader"));
  return (
    <Dialog title="Pick a perk" width={560} onClose={onClose}>
      <DialogLesson id="perk" />
      <div class="row">
        <SquadPicture army={army} squad={squad} size={60} />
        <p class="grow">
          <b>{squad.name}</b>, {garrisoned ? "guarding" : "with"} {holder.name}: level {level}
          <GiftLine gift={leadingGift(army, leader)} />
        </p>
      </div>
      <Hand
        cards={perks.map((own) => ({ ...perkCard(own), caption: "" }))}
        chosen={chosen}
        onChoose={choose}
      />
      <div class="row dialog-foot">
        <Button onPress={() => controller.act(required(choosePerk(state, choice), "perk"))}>
          Choose for me
        </Button>
        <Button
          class="primary"
          {...button({ type: "pick_perk", squad: squad.id, perk: perk?.id ?? "" })}
          {...(!perk && { refusal: "Choose a perk first." })}
        >
          Pick
        </Button>
      </div>
    </Dialog>
  );
}
