import { useState } from "preact/hooks";
import { recruitArmy, recruitsOf } from "../../../campaign/army/queries.ts";
import { PLAYER } from "../../../overworld/components.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { commanderCard } from "../../army/commander-card.tsx";
import { Hand } from "../../army/hand.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { type MapContext, useMapContext } from "../controls/context.ts";

/** The props of a button that shows who could join, gold or no gold, or that recruits at once where all are alike. */
export function recruiting({ world, commander, view, button }: MapContext) {
  return recruitsOf(world).length > 0
    ? { refusal: undefined, onPress: () => view.open("recruit") }
    : button({ type: "recruit", commander: commander.id });
}

export function RecruitDialog() {
  const { world, commander, view, controller, refusal } = useMapContext();
  const recruits = recruitsOf(world);
  const [chosen, choose] = useState<number>();
  const entry = chosen === undefined ? undefined : recruits[chosen]?.id;
  const order = { type: "recruit", commander: commander.id, entry } as const;
  const barrier = refusal(order);
  const close = () => view.open(undefined);
  return (
    <Dialog title="Recruit a commander" width={Math.max(2, recruits.length) * 240 + 40} onClose={close}>
      <p class={barrier ? "gold" : "muted"}>
        {barrier ?? "Each commander has one fight a turn, so one more is one more fight."}
      </p>
      <Hand
        cards={recruits.map((own) => commanderCard(world.setup.army, own, recruitArmy(world, own)))}
        chosen={chosen}
        onChoose={choose}
      />
      <div class="row dialog-foot">
        <Button
          class="primary"
          refusal={barrier ?? (entry ? undefined : "Choose a commander first.")}
          onPress={() => controller.act(order) ?? close()}
        >
          Recruit for {settingOf(world, PLAYER, "recruitPrice")} gold
        </Button>
      </div>
    </Dialog>
  );
}
