import { encounterBot } from "../../bots/campaign/encounter-bot.ts";
import { sidesOf } from "../../campaign/open-encounter.ts";
import type { OpenEncounter } from "../../campaign/state.ts";
import { mutationsOf } from "../../overworld/mutations.ts";
import { get } from "../../overworld/store.ts";
import { BriefedTerms } from "../battle/objectives/briefed-terms.tsx";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useMapContext } from "../overworld/controls/context.ts";
import { Odds } from "../overworld/forecast/odds.tsx";
import { factionLook } from "../overworld/looks.ts";
import { Mutations } from "../overworld/panels/factions.tsx";
import { MapEmblem } from "../overworld/panels/map-emblem.tsx";
import { SquadCard } from "../overworld/panels/squad-card.tsx";
import { BossLine } from "../overworld/panels/story.tsx";
import { encounterKey } from "./encounter-screen.tsx";

export function RaidDialog({ encounter, onFight }: { encounter: OpenEncounter; onFight: () => void }) {
  const { controller, state, world } = useMapContext();
  const { node, faction, intensity, name } = encounter.briefing;
  const { squads, commander } = sidesOf(state, encounter.matchup);
  const { colour, icon } = factionLook(world.setup, faction);
  const raid = "raid" in encounter.matchup ? get(world.raids, encounter.matchup.raid) : undefined;
  const autoResolve = () =>
    controller.autoplay(encounterBot, (now) => encounterKey(now) !== encounterKey(state));
  return (
    <Dialog title={`${raid?.boss ? "The last march" : "Raid"} on ${node.name}`}>
      <div class="row">
        <MapEmblem icon={icon} colour={colour} size={56} />
        <p class="grow">
          <b>
            {name}, intensity {intensity}.
          </b>{" "}
          The {faction} are at the gates{raid?.boss && ", with their boss. Win, and they collapse"}.{" "}
          {node.id === world.home ? "If your home falls, the war is lost." : "If they win, it is theirs."}
        </p>
      </div>
      {raid?.boss && <BossLine faction={faction} on="march" />}
      <BriefedTerms battle={state.setup.content.battle} briefing={encounter.briefing} />
      {raid && <Mutations of={mutationsOf(world, raid.faction)} />}
      <Odds matchup={encounter.matchup} />
      <h3 class="heading">{commander ? `Led by ${commander.name}` : "The garrison"}</h3>
      <ul class="stack">
        {squads.map((squad) => (
          <SquadCard key={squad.id} army={world.setup.army} squad={squad} />
        ))}
      </ul>
      <div class="row dialog-foot">
        <Button class="primary grow" onPress={onFight}>
          Fight
        </Button>
        <Button class="grow" onPress={autoResolve}>
          Auto-resolve
        </Button>
      </div>
    </Dialog>
  );
}
