import type { Point } from "../../../core/grid.ts";
import type { EntityId } from "../../../overworld/store.ts";
import type { Scenery } from "../terrain/scenery.ts";

// What the map draws, as plain data. A token's `at` lies between tiles while it moves.

interface Token {
  readonly id: EntityId;
  readonly at: Point;
  readonly name: string;
  readonly colour: string;
}

export interface ThreatToken extends Token {
  readonly kind: "threat";
  /** The name of an icon, or nothing for the one-eyed blob of a threat that is purged. */
  readonly icon: string | undefined;
  readonly intensity: number;
  /** How large it is drawn, from 0 to 1. */
  readonly menace: number;
  /** From 0 to 1, towards its next level. */
  readonly progress: number;
  readonly seat: boolean;
  readonly garrisoned: boolean;
  /** Turns since it was seen, if it is only remembered. */
  readonly age?: number;
}

export interface PlaceToken extends Token {
  readonly kind: "place";
  readonly icon: string;
  readonly width: number;
  readonly holder: "player" | "neutral" | "foe";
  /** Squads in its garrison, or the intensity of the raid that holds it. */
  readonly strength: number;
  /** Blight is all around it. */
  readonly cutOff: boolean;
}

export interface CommanderToken extends Token {
  readonly kind: "commander";
  readonly head: string;
  /** Where it stands aside to, in token pixels, when it shares its tile. */
  readonly aside: Point;
}

export type NodeToken = ThreatToken | PlaceToken;

export interface Region {
  readonly tiles: readonly Point[];
  readonly colour: string;
  /** Beside blight, borders matter less and are drawn faintly. */
  readonly quiet: boolean;
}

export interface Zone {
  readonly id: EntityId;
  readonly at: Point;
  readonly radius: number;
  readonly colour: string;
}

/** What a threat's blight will do at the next End Turn. */
export interface Front {
  readonly threat?: EntityId;
  readonly colour: string;
  readonly next: readonly Point[];
  readonly held: readonly Point[];
  readonly opacity?: number;
}

export interface TowerLine {
  readonly at: Point;
  readonly radius: number;
}

/** The army of the last march. */
export interface Host {
  readonly colour: string;
  readonly icon: string;
  /** How much of the way it has come, from 0 to 1. */
  readonly marched: number;
}

export interface RaidArrow {
  readonly from: Point;
  readonly to: Point;
  readonly turns: number;
  /** Whether it is the first to reach its place. A later one shows only its number, so that words do not pile up. */
  readonly first: boolean;
  readonly host?: Host;
}

export type Pact = "truce" | "alliance" | "feud";

/** What quests, ruins and diplomacy put on the map. */
export interface Affairs {
  readonly ruins: readonly Point[];
  readonly quests: readonly Point[];
  /** The tiles along each border where two factions' blights meet. */
  readonly borders: readonly (readonly Point[])[];
  /** The zones that a truce keeps blight out of. */
  readonly shelters: readonly Pick<Zone, "at" | "radius">[];
  /** The nodes of factions that are at peace with the player, or beset by a rival. */
  readonly pacts: readonly { readonly at: Point; readonly pact: Pact }[];
}

export interface Scene {
  readonly affairs: Affairs;
  /** The age of what is known of each tile, where there is fog of war. */
  readonly sight: Uint8Array | undefined;
  readonly scenery: Scenery;
  readonly territories: readonly Region[];
  readonly zones: readonly Zone[];
  readonly fronts: readonly Front[];
  readonly lines: readonly TowerLine[];
  readonly nodes: readonly NodeToken[];
  readonly commanders: readonly CommanderToken[];
  readonly raids: readonly RaidArrow[];
}

/** A walk, from the tile left, and the steps at which each turn's march ends. */
export interface Route {
  readonly path: readonly Point[];
  readonly stops: readonly number[];
  /** A standing order is drawn in its commander's colour; a preview has none. */
  readonly colour?: string;
  /** Whether ordering it would bring land into sight, for good. */
  readonly scouts?: boolean;
}

/** What the player's choices add to a scene. */
export interface Highlights {
  readonly node?: EntityId;
  readonly spot?: Point;
  readonly commander?: EntityId;
  readonly hovered?: EntityId;
  /** Leaves out the names, which would hide much of a small map. */
  readonly nameless?: boolean;
  readonly allZones?: boolean;
  readonly reach?: readonly Point[];
  /** The part of the reach to which a move cannot be undone. */
  readonly scouting?: readonly Point[];
  /** Whether the reach is the business at hand, rather than a hint. */
  readonly choosing?: boolean;
  readonly routes?: readonly Route[];
  readonly cursor?: Point;
  /** The line that a place would hold once it is manned. */
  readonly plannedLine?: TowerLine;
  /** A place that is about to be built. */
  readonly ghost?: { readonly token: PlaceToken; readonly radius: number; readonly allowed: boolean };
}
