import type { Resources } from "../army/resources.ts";
import type { StatusName } from "../army/traits.ts";
import type { Role } from "../army/units.ts";
import type { Point } from "../core/grid.ts";
import type { Purchase } from "./actions.ts";
import type { Duty } from "./fighter.ts";

export type Side = "banner" | "squad" | "mob";

export type IntentType = "strike" | "shoot" | "heal";

export type DamageCause =
  | "attack"
  | "splash"
  | "spell"
  | "collision"
  | "parting_blow"
  | "burst"
  | "arrival"
  | "reaction"
  | "creep"
  | "poison"
  | "blast";

/** `id`, `by` and `target` are fighters' ids; `kind` is a `mob_id`; `wave` counts from 0 within the battle. */
export type BattleEvent =
  | { type: "round_started"; round: number }
  | { type: "marked"; wave: number; kind: string; at: Point; rising: boolean }
  /** Someone stood on the remains of a mob, so it stays dead. */
  | { type: "remains_crushed"; kind: string; at: Point }
  | { type: "wave_started"; wave: number; name: string }
  | {
      type: "mob_spawned";
      id: number;
      kind: string;
      wave: number;
      at: Point;
      /** Where it was expected, which is `at` unless someone stood there. */
      mark: Point;
      health: number;
      maxHealth: number;
      risen: boolean;
      /** Left out for the ranks of a wave. */
      duty?: Duty;
    }
  | { type: "mob_despawned"; id: number; kind: string; at: Point; cause: "killed" | "pit"; loot: Resources }
  | { type: "wave_completed"; wave: number; name: string }
  | { type: "all_waves_completed" }
  /** `path` starts where the fighter stood. */
  | { type: "moved"; id: number; path: Point[] }
  | { type: "intent_shown"; id: number; intent: IntentType; at: Point }
  /** The swing or the shot; what it does follows. A strike at an empty tile is followed by nothing. */
  | { type: "attacked"; id: number; from: Point; at: Point; style: Role }
  /** A mob's target died, or left its range or sight. */
  | { type: "intent_broken"; id: number }
  | { type: "cast"; spell: string; at: Point; tiles: Point[]; mana: number }
  | {
      type: "damaged";
      id: number;
      side: Side;
      at: Point;
      /** The whole blow, which may be more than the health that was left. 0 when a ward took it. */
      amount: number;
      health: number;
      cause: DamageCause;
      by?: number;
      /** The kind of mob that dealt it, if a mob did. */
      mobKind?: string;
    }
  | { type: "healed"; id: number; at: Point; amount: number; health: number; by?: number }
  /** `from` and `to` are the same when the first step was blocked. */
  | { type: "shoved"; id: number; from: Point; to: Point; direction: Point; blocked: boolean }
  /** The mob is one that shoves do not move. */
  | { type: "shove_resisted"; id: number; at: Point }
  | {
      type: "status_gained";
      id: number;
      at: Point;
      status: StatusName;
      strength: number;
      extraRounds?: number;
      amount?: number;
    }
  | { type: "squad_downed"; id: number; at: Point }
  | { type: "experience_gained"; id: number; amount: number }
  | { type: "levelled_up"; id: number; at: Point; level: number; health: number; maxHealth: number }
  /** A relic, a perk or another named trait of the fighter `id` is about to act. */
  | { type: "trait_acted"; id: number; trait: string }
  | { type: "second_phase_began"; id: number; at: Point; name: string; description: string }
  /** `id` and `other` have traded places: `id` is now `at`, and `other` is where it came `from`. */
  | { type: "swapped"; id: number; other: number; from: Point; at: Point }
  | { type: "stunned"; id: number; at: Point }
  /** A squad may attack again, or the banner cast again. */
  | { type: "readied"; id: number }
  | { type: "mana_gained"; amount: number; mana: number }
  | { type: "creep_hatched"; tiles: Point[] }
  | { type: "creep_spread"; tiles: Point[] }
  | { type: "creep_cleansed"; tiles: Point[] }
  /** A source fell, so these tiles are no longer hatched. */
  | { type: "creep_held"; tiles: Point[] }
  | { type: "blast_set"; id: number; tiles: Point[]; amount: number }
  | { type: "blasted"; tiles: Point[] }
  | { type: "pit_dug"; at: Point }
  | { type: "pit_filled"; at: Point }
  | { type: "captive_freed"; id: number; at: Point }
  | { type: "captive_lost"; at: Point }
  | { type: "chest_opened"; id: number; at: Point }
  /** A win that reached its optional goal. */
  | { type: "goal_paid"; goal: string; reward: Resources }
  | { type: "camp_pitched" }
  | { type: "bought"; purchase: Purchase; price: number }
  | { type: "camp_broken" }
  | { type: "ended"; won: boolean; reason: string };
