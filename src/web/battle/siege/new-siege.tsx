import "./siege.css";
import { useState } from "preact/hooks";
import { fightingStyleOf } from "../../../battle/content.ts";
import { siegeFactions } from "../../../battle/siege/waves.ts";
import { skirmishSchema } from "../../../battle/skirmish.ts";
import { bestSiege } from "../../../history/record/book.ts";
import { useApp } from "../../app/context.ts";
import { MobPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { formatScore } from "../../records/words.ts";

export function NewSiege({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const { pack } = app.content.value;
  const [chosen, choose] = useState(pack.battle.settings.defaultFaction);
  const book = app.records.book(pack);
  function begin(): void {
    const skirmish = skirmishSchema.parse({ siege: true, endless: true, faction: chosen });
    app.play({ kind: "battle", skirmish }, { origin: "title" });
  }
  return (
    <Dialog title="Siege" width={520} onClose={onClose}>
      <p class="muted">Beat their last wave to win. Then hold on for as long as you can.</p>
      <div class="siege-factions">
        {siegeFactions(pack.battle).map(({ faction, champion }) => {
          const best = bestSiege(book, faction);
          return (
            <Button
              key={faction}
              class="siege-faction"
              pressed={faction === chosen}
              onPress={() => choose(faction)}
            >
              <MobPortrait mob={champion} size={56} />
              <b class="one-line">{faction}</b>
              <span class="muted">{best === undefined ? "Not yet fought" : `Best ${formatScore(best)}`}</span>
            </Button>
          );
        })}
      </div>
      <p class="siege-about">{fightingStyleOf(pack.battle, chosen)?.description}</p>
      <div class="row dialog-foot">
        <Button class="primary grow" onPress={begin}>
          To arms
        </Button>
      </div>
    </Dialog>
  );
}
