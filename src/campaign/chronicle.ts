import { formatResources } from "../army/resources.ts";
import type { JsonObject } from "../core/json.ts";
import { counted, percent } from "../core/words.ts";
import type { Intent } from "../overworld/components.ts";
import type { SpawnCause } from "../overworld/events.ts";
import type { EntityId } from "../overworld/store.ts";
import type { CampaignEvent } from "./events.ts";
import type { CampaignState } from "./state.ts";

type Chronicled = Exclude<
  CampaignEvent,
  { type: "battle" | "purge" | "encounter_closed" | "commander_recovered" }
>;

export type ChronicleEntry = {
  readonly tick: number;
  readonly type: Chronicled["type"];
  /** The node, else the commander or faction, that it is about. 0 for the world as a whole. */
  readonly entityId: EntityId;
  readonly description: string;
  /**
   * Wherever they apply: `faction`, `commander`, `node` (names), `nodeType`, `x`, `y` and `intensity`.
   * "turn_ended" and "game_ended" hold a `Census`. The rest is in `detailsOf`.
   */
  readonly data: JsonObject;
};

const INTENT_PHRASES: Record<Intent, string> = {
  expand: "look to widen their lands",
  fortify: "dig in",
  raid: "gather for a raid",
  retreat: "fall back",
  idle: "lie low",
};

const SPAWN_PHRASES: Record<SpawnCause, string> = {
  expansion: "appears on new ground",
  fortification: "appears behind the lines",
  raid: "is raised by raiders on the border",
  child: "is spawned by another nearby",
  spread: "spreads to the next tile",
};

function describeEnding(event: Extract<CampaignEvent, { type: "encounter_ended" }>): string {
  const { briefing, commander, won, retreated, rewards, squads } = event;
  const who = commander?.name ?? "The garrison";
  const fight = `the ${briefing.defence ? "defence" : briefing.kind} ${briefing.kind === "purge" || briefing.defence ? "of" : "at"} ${briefing.node.name}`;
  if (won) return `${who} wins ${fight} and gains ${formatResources(rewards)}.`;
  if (retreated) return `${who} retreats from ${fight}.`;
  const lost = squads.filter((squad) => squad.lost).length;
  return `${who} loses ${fight}${lost > 0 ? `, and ${counted(lost, "squad")} with it` : ""}.`;
}

function describe(event: Chronicled): string {
  switch (event.type) {
    case "commander_moved":
      return `${event.commander.name} marches ${counted(event.path.length - 1, "tile")}.`;
    case "commander_recruited":
      return `${event.commander.name} joins you at ${event.node.name}.`;
    case "spell_learned":
      return `${event.commander.name} learns ${event.spell}.`;
    case "squad_mustered":
      return `${event.holder.name} musters the ${event.squad.name}.`;
    case "squad_changed":
      return `${event.commander.name} reorders the ${event.squad.name}.`;
    case "squad_renamed":
      return `${event.commander.name} renames the ${event.from} the ${event.squad.name}.`;
    case "unit_hired":
      return `${event.unit} joins the ${event.squad.name}.`;
    case "garrison_assigned":
      return `${event.commander.name} sends the ${event.squad.name} to guard ${event.node.name}.`;
    case "garrison_removed":
      return `${event.commander.name} takes the ${event.squad.name} from ${event.node.name}.`;
    case "place_built":
      return `${event.node.name} is built.`;
    case "place_claimed":
      return `${event.node.name} joins your realm.`;
    case "place_captured":
      return `${event.node.name} falls to the ${event.faction.name}${event.defended ? "" : " without a fight"}.`;
    case "place_retaken":
      return `${event.node.name} is retaken from the ${event.faction.name}.`;
    case "place_freed":
      return `${event.node.name} is free of the ${event.faction.name}, and neutral.`;
    case "threat_spawned":
      return `${event.node.name} (intensity ${event.node.intensity}) ${SPAWN_PHRASES[event.cause]}.`;
    case "threat_evolved":
      return `${event.node.name} grows to intensity ${event.node.intensity}.`;
    case "threat_destroyed":
      return `${event.node.name} is destroyed.`;
    case "influence_changed":
      return `${event.node.name} now grows at ${percent(event.to)} of its usual pace.`;
    case "intent_changed":
      return `The ${event.faction.name} ${INTENT_PHRASES[event.to]}.`;
    case "faction_expanded":
      return `The ${event.faction.name} take a tile.`;
    case "faction_retreated":
      return `The ${event.faction.name} give up a tile.`;
    case "faction_fortified":
      return `The ${event.faction.name} grow to strength ${event.strength}.`;
    case "faction_garrisoned":
      return `The ${event.faction.name} garrison ${event.node.name}.`;
    case "faction_defeated":
      return `The ${event.faction.name} are no more.`;
    case "raid_announced":
      return `The ${event.faction.name} will raid ${event.node.name} in ${counted(event.turns, "turn")}, at intensity ${event.intensity}.`;
    case "raid_arrived":
      return `The ${event.faction.name} raid ${event.node.name}.`;
    case "raid_repelled":
      return `${event.node.name} holds against the ${event.faction.name}.`;
    case "raid_disbanded":
      return `The ${event.faction.name} call off their raid on ${event.node.name}.`;
    case "encounter_started":
      return `${event.commander?.name ?? "The garrison"} faces ${event.briefing.name} (intensity ${event.briefing.intensity}).`;
    case "encounter_ended":
      return describeEnding(event);
    case "war_escalated":
      return `The war escalates: new threats and raids now come ${counted(event.level, "level")} higher.`;
    case "turn_ended":
      return `Turn ${event.census.tick} ends with doom at ${event.census.doom}. You gain ${formatResources(event.income)}.`;
    case "game_ended":
      return `${event.outcome.won ? "Victory" : "Defeat"}: ${event.outcome.reason}.`;
  }
}

function detailsOf(event: Chronicled): JsonObject {
  switch (event.type) {
    case "threat_spawned":
      return { cause: event.cause };
    case "influence_changed":
    case "intent_changed":
      return { from: event.from, to: event.to };
    case "commander_moved": {
      const [x, y] = event.path.at(-1) ?? [0, 0];
      return { x, y, steps: event.path.length - 1 };
    }
    case "faction_expanded":
    case "faction_retreated":
      return { x: event.tile[0], y: event.tile[1] };
    case "war_escalated":
      return { level: event.level };
    case "faction_fortified":
      return { strength: event.strength };
    case "raid_announced":
    case "raid_arrived":
      return { intensity: event.intensity };
    case "encounter_started":
    case "encounter_ended": {
      const { kind, name, encounterId, faction, intensity, tag, defence } = event.briefing;
      const fight = { kind, name, ...(encounterId && { encounterId }), faction, intensity, tag, defence };
      if (event.type === "encounter_started") return fight;
      const { won, retreated, reason, rewards, squads } = event;
      return {
        ...fight,
        won,
        retreated,
        reason,
        rewards,
        squadsLost: squads.filter(({ lost }) => lost).length,
      };
    }
    case "turn_ended":
      return { ...event.census, income: event.income };
    case "game_ended":
      return { ...event.census, won: event.outcome.won, reason: event.outcome.reason };
    default:
      return "price" in event ? { price: event.price } : {};
  }
}

/** The event as a line of history. The blow-by-blow of encounters, and daily healing, leave none. */
export function chronicleEntry(event: CampaignEvent, state: CampaignState): ChronicleEntry | undefined {
  if (
    event.type === "battle" ||
    event.type === "purge" ||
    event.type === "encounter_closed" ||
    event.type === "commander_recovered"
  )
    return undefined;
  const node = "briefing" in event ? event.briefing.node : "node" in event ? event.node : undefined;
  const commander = "commander" in event ? event.commander : undefined;
  const faction = "faction" in event ? event.faction : undefined;
  const holder = "holder" in event ? event.holder : undefined;
  return {
    tick: state.world.tick,
    type: event.type,
    entityId: (node ?? commander ?? faction ?? holder)?.id ?? 0,
    description: describe(event),
    data: {
      ...(faction && { faction: faction.name }),
      ...(commander && { commander: commander.name }),
      ...(node && {
        node: node.name,
        nodeType: node.type,
        x: node.position[0],
        y: node.position[1],
        intensity: node.intensity,
      }),
      ...detailsOf(event),
    },
  };
}
