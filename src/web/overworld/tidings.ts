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
import { PALETTE } from "../../core/palette.ts";
import type { ChronicleEntry } from "../../history/chronicle.ts";

const { bad, good, gold, muted } = PALETTE;

/** The kinds of chronicle entry that are worth a player's eye, the gravest first. */
const NOTABLE = new Map([
  ["place_captured", { outline: skull, colour: bad }],
  ["raid_announced", { outline: swords, colour: bad }],
  ["war_escalated", { outline: upgrade, colour: bad }],
  ["raid_repelled", { outline: shield, colour: good }],
  ["raid_disbanded", { outline: shield, colour: good }],
  ["faction_defeated", { outline: laurels, colour: gold }],
  ["threat_spawned", { outline: vine, colour: PALETTE.spreader }],
  ["threat_evolved", { outline: upgrade, colour: "#C9A2FF" }],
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

export interface Tiding {
  readonly entry: ChronicleEntry;
  readonly icon: { readonly outline: string; readonly colour: string };
}

export function tidingsOf(entries: readonly ChronicleEntry[]): Tiding[] {
  return entries.flatMap((entry) => {
    const icon = NOTABLE.get(entry.type);
    return icon ? { entry, icon } : [];
  });
}

export function gravestFirst(tidings: readonly Tiding[]): Tiding[] {
  const order = [...NOTABLE.keys()];
  return tidings.toSorted(
    (first, second) => order.indexOf(first.entry.type) - order.indexOf(second.entry.type),
  );
}
