import ruins from "virtual:icon/ancient-ruins";
import shield from "virtual:icon/checked-shield";
import swords from "virtual:icon/crossed-swords";
import dna from "virtual:icon/dna1";
import skull from "virtual:icon/dread-skull";
import laurels from "virtual:icon/laurels-trophy";
import chest from "virtual:icon/open-treasure-chest";
import dove from "virtual:icon/peace-dove";
import troops from "virtual:icon/rally-the-troops";
import scroll from "virtual:icon/scroll-unfurled";
import hands from "virtual:icon/shaking-hands";
import book from "virtual:icon/spell-book";
import spyglass from "virtual:icon/spyglass";
import vine from "virtual:icon/thorny-vine";
import upgrade from "virtual:icon/upgrade";
import drop from "virtual:icon/water-drop";
import tower from "virtual:icon/white-tower";
import {
  type Chronicle,
  type ChronicleEvent,
  type ChronicleType,
  describeEvent,
  eventsOfType,
} from "../../campaign/chronicle/events.ts";
import { PALETTE } from "../../core/palette.ts";
import { counted } from "../../core/words.ts";

const { bad, good, gold } = PALETTE;

/** The kinds of event that are worth a player's eye, the gravest first. */
export const NEWS_ICONS = new Map<ChronicleType, { outline: string; colour: string }>([
  ["place_captured", { outline: skull, colour: bad }],
  ["raid_announced", { outline: swords, colour: bad }],
  ["ultimatum_given", { outline: scroll, colour: bad }],
  ["war_escalated", { outline: upgrade, colour: bad }],
  ["quest_done", { outline: scroll, colour: good }],
  ["quest_opened", { outline: scroll, colour: gold }],
  ["quest_ended", { outline: scroll, colour: PALETTE.muted }],
  ["truce_ended", { outline: dove, colour: bad }],
  ["place_cut_off", { outline: tower, colour: bad }],
  ["blight_spread", { outline: vine, colour: bad }],
  ["faction_mutated", { outline: dna, colour: PALETTE.violet }],
  ["raid_repelled", { outline: shield, colour: good }],
  ["raid_disbanded", { outline: shield, colour: good }],
  ["faction_defeated", { outline: laurels, colour: gold }],
  ["threat_spawned", { outline: vine, colour: PALETTE.violet }],
  ["threat_sighted", { outline: spyglass, colour: gold }],
  ["blight_held_back", { outline: shield, colour: good }],
  ["threat_missed", { outline: spyglass, colour: good }],
  ["ruin_found", { outline: ruins, colour: gold }],
  ["ruin_empty", { outline: ruins, colour: PALETTE.muted }],
  ["threat_evolved", { outline: upgrade, colour: PALETTE.violet }],
  ["faction_garrisoned", { outline: shield, colour: bad }],
  ["scene_answered", { outline: ruins, colour: gold }],
  ["deal_made", { outline: hands, colour: good }],
  ["ultimatum_withdrawn", { outline: scroll, colour: good }],
  ["feud_ended", { outline: swords, colour: PALETTE.violet }],
  ["factions_clashed", { outline: swords, colour: PALETTE.violet }],
  ["place_joined", { outline: tower, colour: good }],
  ["blight_washed", { outline: drop, colour: good }],
  ["place_relieved", { outline: tower, colour: good }],
  ["encounter_ended", { outline: swords, colour: gold }],
  ["place_retaken", { outline: tower, colour: good }],
  ["place_freed", { outline: tower, colour: good }],
  ["place_built", { outline: tower, colour: gold }],
  ["place_claimed", { outline: tower, colour: gold }],
  ["commander_recruited", { outline: troops, colour: gold }],
  ["relic_gained", { outline: chest, colour: gold }],
  ["unit_hired", { outline: troops, colour: good }],
  ["perk_picked", { outline: upgrade, colour: good }],
  ["spell_learned", { outline: book, colour: PALETTE.mana }],
]);

/** All the spreading among these events, as one. */
export function spreadingOf(events: Chronicle): Chronicle {
  const spreads = eventsOfType(events, "blight_spread");
  return spreads.slice(0, 1).map((first) => ({
    ...first,
    tiles: spreads.flatMap(({ tiles }) => tiles),
    held: spreads.flatMap(({ held }) => held),
  }));
}

/** Spreading is told for all factions at once, so its line names none. */
export function describeNews(event: ChronicleEvent): string {
  if (event.type !== "blight_spread") return describeEvent(event);
  const { tiles, held } = event;
  if (tiles.length === 0) return `Your lines hold ${counted(held.length, "tile")} against the blight.`;
  const line = held.length > 0 ? `, and your lines hold ${held.length}` : "";
  return `Blight takes ${counted(tiles.length, "tile")}${line}.`;
}

/** The events of one turn that are news, the gravest first. */
export function headlinesOf(events: Chronicle): Chronicle {
  return [...NEWS_ICONS.keys()].flatMap((type) =>
    type === "blight_spread" ? spreadingOf(events) : eventsOfType(events, type),
  );
}
