import shield from "virtual:icon/checked-shield";
import swords from "virtual:icon/crossed-swords";
import skull from "virtual:icon/dread-skull";
import flag from "virtual:icon/flying-flag";
import laurels from "virtual:icon/laurels-trophy";
import troops from "virtual:icon/rally-the-troops";
import book from "virtual:icon/spell-book";
import vine from "virtual:icon/thorny-vine";
import upgrade from "virtual:icon/upgrade";
import tower from "virtual:icon/white-tower";
import type { Chronicle, ChronicleType } from "../../campaign/chronicle/events.ts";
import { PALETTE } from "../../core/palette.ts";

const { bad, good, gold, muted } = PALETTE;

/** The kinds of event that are worth a player's eye, the gravest first. */
export const NEWS_ICONS = new Map<ChronicleType, { outline: string; colour: string }>([
  ["place_captured", { outline: skull, colour: bad }],
  ["raid_announced", { outline: swords, colour: bad }],
  ["war_escalated", { outline: upgrade, colour: bad }],
  ["raid_repelled", { outline: shield, colour: good }],
  ["raid_disbanded", { outline: shield, colour: good }],
  ["faction_defeated", { outline: laurels, colour: gold }],
  ["threat_spawned", { outline: vine, colour: PALETTE.spreader }],
  ["threat_evolved", { outline: upgrade, colour: PALETTE.violet }],
  ["faction_garrisoned", { outline: shield, colour: bad }],
  ["intent_changed", { outline: flag, colour: muted }],
  ["encounter_ended", { outline: swords, colour: gold }],
  ["place_retaken", { outline: tower, colour: good }],
  ["place_freed", { outline: tower, colour: good }],
  ["place_built", { outline: tower, colour: gold }],
  ["place_claimed", { outline: tower, colour: gold }],
  ["commander_recruited", { outline: troops, colour: gold }],
  ["spell_learned", { outline: book, colour: PALETTE.mana }],
]);

/** The events that are news, the gravest first. */
export function headlinesOf(events: Chronicle): Chronicle {
  return [...NEWS_ICONS.keys()].flatMap((type) => events.filter((event) => event.type === type));
}
