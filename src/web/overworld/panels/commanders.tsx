import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Commander } from "../../../overworld/components.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { blessingOf } from "../../../overworld/systems/upkeep.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { CommanderPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Pips } from "../../kit/meters.tsx";
import { useMapContext } from "../controls/context.ts";
import { chooseCommander } from "../controls/pointing.ts";
import { commanderLook } from "../looks.ts";
import { describeMarch, isKeptFromRest } from "../words.ts";
import { SquadCard } from "./squad-card.tsx";

function CommanderPanel({ commander }: { commander: Commander }) {
  const context = useMapContext();
  const app = useApp();
  const { world, view } = context;
  const movement = settingOf(world, commander.id, "movement");
  const selected = commander === context.commander;
  const squads = squadsOf(world, commander.id);
  const march = describeMarch(world, commander);
  return (
    <li class={`panel stack map-commander ${selected ? "selected" : ""}`}>
      <button
        type="button"
        class="row"
        aria-pressed={selected}
        data-landmark={selected ? "commander" : "commanders"}
        onClick={() => {
          if (selected) view.centre(commander.position);
          else chooseCommander(context, app, commander);
        }}
      >
        <CommanderPortrait look={commanderLook(world, commander)} size={56} />
        <span class="grow">
          <span class="map-commander-name">{commander.name}</span>
          <span class="muted map-commander-status map-clipped">
            {commander.hasFought ? "Has fought" : counted(squads.length, "squad")}, {commander.mana} mana
          </span>
          <span class="row map-commander-moves">
            <span>Moves </span>
            {commander.movesLeft}/{movement}
            <Pips value={commander.movesLeft} max={movement} colour={PALETTE.mana} />
          </span>
          {commander.hasFought && <span class="gold map-commander-fought">Has fought</span>}
          {isKeptFromRest(world, commander) && (
            <span class="bad map-blighted">
              In blight<span>: no healing{blessingOf(world) === 0 && " or mana"}</span>
            </span>
          )}
        </span>
      </button>
      {march && (
        <div class="row between map-commander-more">
          <span class="muted">{march}</span>
          <Button
            class="small"
            label={`Halt ${commander.name}`}
            {...context.button({ type: "halt", commander: commander.id })}
          >
            Halt
          </Button>
        </div>
      )}
      {selected && (
        <ul class="stack map-commander-more" data-landmark="squads">
          {squads.map((squad) => (
            <SquadCard key={squad.id} army={world.setup.army} squad={squad} />
          ))}
          {squads.length === 0 && <li class="muted">No squads. Muster one at any of your places.</li>}
        </ul>
      )}
    </li>
  );
}

export function Commanders() {
  const context = useMapContext();
  return (
    <ul class="map-commanders" aria-label="Commanders">
      {context.world.commanders.map((commander) => (
        <CommanderPanel key={commander.id} commander={commander} />
      ))}
    </ul>
  );
}
