import brokenShield from "virtual:icon/broken-shield";
import laurels from "virtual:icon/laurels-trophy";
import { eventsOfType } from "../../campaign/chronicle/events.ts";
import type { SquadReport } from "../../campaign/events.ts";
import { PALETTE } from "../../core/palette.ts";
import { capitalised, percent } from "../../core/words.ts";
import { GiftLine } from "../army/cards.tsx";
import { GoalVerdict } from "../battle/objectives/briefed-terms.tsx";
import { describeOutcome } from "../battle/words/objectives.ts";
import { NamedIcon } from "../figures/named-icon.tsx";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Emblem, Icon } from "../kit/icon.tsx";
import { useMapContext } from "../overworld/controls/context.ts";
import { HealthPips } from "../overworld/panels/squad-card.tsx";
import { Amounts } from "../overworld/panels/treasury.tsx";
import { describeAftermath, Fall } from "./aftermath.tsx";
import type { Result } from "./result.ts";

function SquadLine({ squad }: { squad: SquadReport }) {
  const { name, lost, downed, health, maxHealth, healthLost, experienceGained, levelsGained, level } = squad;
  const notes = [
    downed ? "Downed, and back on its feet" : healthLost > 0 ? `Lost ${healthLost} health` : "Unhurt",
    experienceGained > 0 && `+${experienceGained} experience`,
  ];
  return (
    <li class="card map-meter">
      <div class="row">
        <b class="grow">{name}</b>
        {levelsGained > 0 && <b class="gold">Now level {level}</b>}
        <span class="muted">
          {health}/{maxHealth}
        </span>
      </div>
      <HealthPips health={health} max={maxHealth} />
      {lost ? (
        <b class="bad">Lost for good</b>
      ) : (
        <span class="muted">{notes.filter(Boolean).join(", ")}</span>
      )}
    </li>
  );
}

export function ResultDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const { outcome } = useMapContext().world;
  const { ending, aftermath, boons } = result;
  const { won, retreated, reason, rewards, payFactor, squads, briefing, washed } = ending;
  const fight = briefing.defence ? "Defence" : capitalised(briefing.kind);
  const [fall] = eventsOfType(aftermath, "faction_collapsed");
  const title = retreated ? "Retreat" : `${fight} ${won ? "won" : "lost"}`;
  return (
    <Dialog title={fall ? `The ${fall.faction.name} fall` : title} width={fall && 560} onClose={onClose}>
      <div class="row">
        <Emblem colour={won ? PALETTE.gold : PALETTE.bad} size={56}>
          <Icon outline={won ? laurels : brokenShield} size={42} />
        </Emblem>
        <div class="grow">
          <b>{describeAftermath(aftermath) || `${briefing.node.name} stands as it was.`}</b>
          <p class="muted">{describeOutcome(reason)}</p>
        </div>
      </div>
      <Fall events={aftermath} />
      {won && (
        <div class="well">
          <div class="row between wrap campaign-spoils">
            <h3 class="heading">Spoils</h3>
            <Amounts of={rewards} />
          </div>
          <GoalVerdict goal={result.goal} paid={result.goalPaid} />
          {washed && <p class="good">A quick purge: the moves to spare washed {washed} of the tiles.</p>}
          {payFactor > 1 && (
            <p class="good">
              Nothing touched the{" "}
              {briefing.defence ? "keep" : briefing.objective === "escort" ? "wagon" : "banner"}:{" "}
              {percent(payFactor - 1)} more pay.
            </p>
          )}
        </div>
      )}
      {boons.map(({ id, name, description, icon }) => (
        <div key={id} class="row">
          <NamedIcon name={icon} size={24} colour={PALETTE.gold} />
          <GiftLine gift={{ name, text: description }} />
        </div>
      ))}
      <ul class={fall ? "campaign-veterans" : "stack"}>
        {squads.map((squad) => (
          <SquadLine key={squad.id} squad={squad} />
        ))}
      </ul>
      {!outcome && squads.some(({ lost }) => lost) && (
        <p class="muted">New squads can be mustered at any of your places: go there, and open Squads.</p>
      )}
      <div class="row dialog-foot">
        <Button class="primary grow" onPress={onClose}>
          Continue
        </Button>
      </div>
    </Dialog>
  );
}
