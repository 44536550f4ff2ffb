import type { JsonObject } from "../../core/json.ts";
import type { EntityId } from "../../overworld/store.ts";
import type { CampaignEvent } from "../events.ts";
import type { CampaignState } from "../state.ts";
import {
  type ChronicleEvent,
  type ChronicleType,
  chronicleEvent,
  describeEvent,
  factionOf,
  nodeOf,
} from "./events.ts";

/** An event in words and flat data, for the journey file and other programs. The game itself never reads one. */
export type ChronicleEntry = {
  readonly tick: number;
  readonly type: ChronicleType;
  /** The node, else the commander or faction, that it is about. 0 for the world as a whole. */
  readonly entityId: EntityId;
  readonly description: string;
  /**
   * Wherever they apply: `faction`, `commander`, `node` (names), `nodeType`, `x`, `y` and `intensity`, then the
   * event's own figures. "turn_ended" and "game_ended" hold a `Census`.
   */
  readonly data: JsonObject;
};

/** Fields that `data` leaves out, or gives in another form. */
const NOT_COPIED = new Set(
  "type tick faction commander holder node tile briefing census outcome squad spell unit turns defended known".split(
    " ",
  ),
);

function entityOf(event: ChronicleEvent): EntityId {
  const subjects = [
    nodeOf(event),
    "commander" in event && event.commander,
    "faction" in event && event.faction,
    "holder" in event && event.holder,
  ];
  for (const subject of subjects) if (subject && "id" in subject) return Number(subject.id);
  return 0;
}

function dataOf(event: ChronicleEvent): JsonObject {
  const [node, faction] = [nodeOf(event), factionOf(event)];
  const tile = "tile" in event ? event.tile : node?.position;
  const { node: _site, ...fight } = "briefing" in event ? event.briefing : { node };
  return {
    ...(faction !== undefined && { faction }),
    ...("commander" in event && event.commander && { commander: event.commander.name }),
    ...(node && { node: node.name, nodeType: node.type }),
    ...(tile && { x: tile[0], y: tile[1] }),
    ...(node && "intensity" in node && { intensity: Number(node.intensity) }),
    ...fight,
    ...("census" in event && event.census),
    ...("outcome" in event && event.outcome),
    ...Object.fromEntries(Object.entries(event).filter(([field]) => !NOT_COPIED.has(field))),
  };
}

export function entryOf(event: ChronicleEvent): ChronicleEntry {
  const { tick, type } = event;
  return { tick, type, entityId: entityOf(event), description: describeEvent(event), data: dataOf(event) };
}

/** The event as a line of history. The blow-by-blow of encounters, and daily healing, leave none. */
export function chronicleEntry(event: CampaignEvent, state: CampaignState): ChronicleEntry | undefined {
  const kept = chronicleEvent(event, state);
  return kept && entryOf(kept);
}
