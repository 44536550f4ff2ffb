import { type Chronicle, describeEvent, eventsOfType } from "../../campaign/chronicle/events.ts";
import { counted } from "../../core/words.ts";
import { useMapContext } from "../overworld/controls/context.ts";
import { Mutations } from "../overworld/panels/factions.tsx";
import { BossLine } from "../overworld/panels/story.tsx";

/** What an encounter did to the map, less what `Fall` tells. */
export function describeAftermath(events: Chronicle): string {
  const collapsed = eventsOfType(events, "faction_collapsed").length > 0;
  const factionLives = eventsOfType(events, "faction_defeated").length === 0;
  const sentences = events.flatMap((event) => {
    switch (event.type) {
      case "blight_washed": {
        const heldBack = factionLives ? `, and the ${event.faction.name} are held back this turn` : "";
        return `${counted(event.tiles.length, "tile is", "tiles are")} washed clean${heldBack}.`;
      }
      case "encounter_started":
      case "raid_arrived":
      case "game_ended":
      case "intent_changed":
      case "disposition_changed":
      case "faction_mutated":
      case "raid_announced":
        return [];
      case "threat_destroyed":
      case "threat_evolved":
      case "faction_defeated":
        return collapsed ? [] : describeEvent(event);
      default:
        return describeEvent(event);
    }
  });
  return [...new Set(sentences)].join(" ");
}

/** A boss's last words, what each survivor becomes, and the last march. */
export function Fall({ events }: { events: Chronicle }) {
  const { setup } = useMapContext().world;
  const [march] = eventsOfType(events, "raid_announced");
  return (
    <>
      {eventsOfType(events, "faction_collapsed").map(({ faction }) => (
        <BossLine key={faction.id} faction={faction.name} on="fall" />
      ))}
      {eventsOfType(events, "faction_mutated").map(({ faction, mutation }) => (
        <div key={faction.id} class="well map-meter">
          <b>The {faction.name} grow fiercer, and mutate.</b>
          <Mutations of={setup.mutations.filter(({ id }) => id === mutation)} />
          <BossLine faction={faction.name} on="mutation" />
        </div>
      ))}
      {march && (
        <div class="well map-meter">
          <b class="bad">{describeEvent(march)}</b>
          <BossLine faction={march.faction.name} on="march" />
        </div>
      )}
    </>
  );
}
