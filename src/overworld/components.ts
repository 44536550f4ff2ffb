import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import { MAX_SQUADS, squadSchema } from "../army/squad.ts";
import { pointSchema } from "../core/grid.ts";
import { worldModifierSchema } from "./figure-names.ts";
import { entityIdSchema as id } from "./store.ts";

// Components are data alone. A field that holds a list or an object is replaced, never changed in place.

export const INTENTS = ["expand", "fortify", "raid", "retreat", "idle"] as const;

export type Intent = (typeof INTENTS)[number];

/** Growth is counted in millionths of a level, so that ten steps of 0.1 make exactly one. */
export const WHOLE_LEVEL = 1_000_000;

const count = z.int().min(0);

/** The player and the neutrals are sides, as each faction is. Their ids lie before all that a game gives out. */
export const PLAYER = -2;
export const NEUTRAL = -1;

/** Rivals crowd each other's threats. Only hostile sides raid and fight each other. */
export const STANCES = ["peaceful", "rival", "hostile"] as const;

const sideId = z.int().min(PLAYER);

/** Whoever can own a node. Towards a side that it does not list, it is peaceful. */
export const sideSchema = z.object({
  id: sideId,
  stances: z.array(z.object({ side: sideId, stance: z.enum(STANCES) }).readonly()).readonly(),
});

/** What bends the figures of a side, a commander or a node. A side's apply to all that it has. */
export const modifiersSchema = z.object({ id: sideId, modifiers: z.array(worldModifierSchema).readonly() });

/** A squad that has fought this turn. */
export const fatigueSchema = z.object({ id });

/** Threats, settlements and fortresses alike. */
export const nodeSchema = z.object({
  id,
  type: z.string(),
  category: z.enum(["threat", "settlement", "fortress"]),
  name: z.string(),
  owner: sideId,
  position: pointSchema,
  /** A threat's level, that of the raid that holds a captured place, and 0 for any other place. */
  intensity: count,
});

/** Every threat has this, and no other node. */
export const growthSchema = z.object({
  id,
  seat: z.boolean(),
  /** Towards the next level, out of `WHOLE_LEVEL`. */
  progress: count.lt(WHOLE_LEVEL),
  /** As of the last tick; 1 is no effect. */
  netModifier: z.number().min(0),
});

/** The squads that follow a commander or garrison a node. An entity without squads has no roster. */
export const rosterSchema = z.object({
  id,
  squads: z.array(squadSchema.readonly()).min(1).max(MAX_SQUADS).readonly(),
});

export const commanderSchema = z.object({
  id,
  name: z.string(),
  /** Their id in `commanders.json`, if they are from there. */
  entry: z.string().optional(),
  position: pointSchema,
  movesLeft: count,
  /** Each commander has one encounter a turn. */
  hasFought: z.boolean(),
  mana: count,
  spells: z.array(z.string()).readonly(),
  /** A standing order, followed over as many turns as it takes. */
  destination: pointSchema.nullable(),
});

/** How often a win has let a commander fight again this turn. */
export const extraFightsSchema = z.object({ id, used: count });

/** The relic that a neutral place keeps for whoever claims it. */
export const keepsakeSchema = z.object({ id, relic: z.string() });

export const rewardSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["relic", "unit", "spell"]), id: z.string() }),
  z.object({ kind: z.literal("purse"), gold: count }),
]);

/** What a win offers. `from` is the name of where it was won. */
export const offerSchema = z.object({
  from: z.string(),
  boss: z.boolean(),
  /** Who gives it, where no win does. */
  gift: z.enum(["quest", "scene", "ally"]).optional(),
  rewards: z.array(rewardSchema.readonly()).min(1).readonly(),
});

export const factionSchema = z.object({
  id,
  /** Its key in `encounterdata.json`. */
  name: z.string(),
  /** A dead faction keeps its row, for the charts. */
  alive: z.boolean(),
  strength: count,
  stockpile: resourcesSchema.readonly(),
  intent: z.enum(INTENTS),
  /** Ticks until it scores its intents again. */
  intentTicks: count,
});

/** A faction's tiles, its first tile first. */
export const territorySchema = z.object({ id, tiles: z.array(pointSchema).readonly() });

/** A faction that has lost a threat this turn, so that none of its blight spreads. */
export const heldBackSchema = z.object({ id });

export const mutationsSchema = z.object({ id, gained: z.array(z.string()).readonly() });

export const raidSchema = z.object({
  id,
  faction: id,
  origin: pointSchema,
  target: id,
  intensity: count.min(1),
  /** The tick at which it reaches the target. */
  arrival: count,
  /** The last march, which its boss leads. */
  boss: z.boolean().default(false),
});

export type WorldNode = z.infer<typeof nodeSchema>;
export type Stance = (typeof STANCES)[number];
export type Commander = z.infer<typeof commanderSchema>;
export type Reward = Readonly<z.infer<typeof rewardSchema>>;
export type Offer = Readonly<z.infer<typeof offerSchema>>;
export type Faction = z.infer<typeof factionSchema>;
export type Raid = z.infer<typeof raidSchema>;
