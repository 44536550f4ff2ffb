import padlock from "virtual:icon/padlock";
import { counted } from "../../core/words.ts";
import { lockedIn } from "../../history/record/unlocks.ts";
import type { CommanderEntry } from "../../overworld/files/commanders.ts";
import { useApp } from "../app/context.ts";
import { CardFace } from "../army/cards.tsx";
import { commanderCard } from "../army/commander-card.tsx";
import { Icon } from "../kit/icon.tsx";

interface CommanderChoiceProps {
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** One more than there is room for lets the earliest go. */
export function CommanderChoice({ chosen, onChange }: CommanderChoiceProps) {
  const app = useApp();
  const { pack } = app.content.value;
  const { army, overworld, campaign, deeds } = pack;
  const locked = lockedIn(app.records.book(pack), pack);
  const deedFor = ({ id, earnedBy }: CommanderEntry) =>
    locked.includes(id) ? deeds.find((deed) => deed.id === earnedBy)?.description : undefined;
  const room = campaign.start.commanders;
  const left = room - chosen.length;
  const toggle = (id: string) =>
    onChange(chosen.includes(id) ? chosen.filter((own) => own !== id) : [...chosen, id].slice(-room));
  return (
    <fieldset class="choice muster">
      <legend class="heading">Commanders</legend>
      <p class="muted">
        {left > 0
          ? `Pick ${chosen.length > 0 ? `${left} more` : counted(left, "commander")}, or leave it to chance.`
          : "They are ready."}
      </p>
      <div class="muster-cards">
        {overworld.commanders.map((entry) => {
          const [card, deed] = [commanderCard(army, entry), deedFor(entry)];
          const lock = (
            <span class="row army-line muster-deed">
              <Icon outline={padlock} size={16} /> {deed}
            </span>
          );
          return (
            <button
              key={entry.id}
              type="button"
              class="row army-entry muster-card"
              style={{ "--colour": card.colour }}
              aria-pressed={chosen.includes(entry.id)}
              aria-disabled={deed === undefined ? undefined : true}
              onClick={() =>
                deed === undefined ? toggle(entry.id) : app.refuse(`To earn ${entry.name}: ${deed}`)
              }
            >
              <CardFace card={deed === undefined ? card : { ...card, body: lock }} size={84} />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
