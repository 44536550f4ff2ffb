import {
  type Army,
  levelAt,
  MAX_SQUAD_UNITS,
  perksOf,
  type Squad,
  squadStats,
  unitOf,
} from "../../army/squad.ts";
import { type Scales, scalesOf } from "../../battle/strength.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander } from "../../overworld/components.ts";
import type { CommanderEntry } from "../../overworld/files/commanders.ts";
import type { IslandBoon, Relic } from "../../overworld/files/relics.ts";
import { squadsOf, type World } from "../../overworld/world.ts";
import { islandGifts } from "./island-worth.ts";
import { roleOf } from "./odds.ts";
import type { Acquired, Taste } from "./taste.ts";

// A gain is the share that something adds to one commander's strength, summed over the commanders whom it helps.

/** About what a hall asks for a gain of 1. */
export const GOLD_A_GAIN = 5000;

const ISLAND_GIFT = 0.04;
const ANOTHER_COMMANDER = 0.35;
/** The share of full mana with which a commander usually fights. */
const USUAL_MANA = 0.6;
const FAVOUR = 0.25;

/** What a squad would be worth with one more unit, or with one in place of that in `slot`. */
interface Hire {
  readonly slot?: number;
  readonly hired: number;
}

interface Outlook {
  readonly worth: number;
  readonly hires: Map<string, Hire[]>;
}

const OUTLOOKS = new WeakMap<Scales, Map<string, Outlook>>();
const MOST_OUTLOOKS = 5000;

/** Says what things would add to the army as it stands. What its taste shuns adds nothing. */
export class Appraiser {
  readonly world: World;
  readonly taste: Taste;
  readonly #army: Army;
  readonly #scales: Scales;
  readonly #outlooks = new Map<Squad, Outlook>();

  constructor({ setup, world }: CampaignState, taste: Taste = {}) {
    this.world = world;
    this.taste = taste;
    this.#army = setup.content.army;
    this.#scales = scalesOf(setup.content.army, setup.content.battle);
  }

  /** Unhurt. */
  squad(squad: Squad): number {
    const worth = this.#scales.squadWorth({ ...squad, health: squadStats(this.#army, squad).maxHealth });
    if (!this.taste.favour) return worth;
    const [leader, ...followers] = squad.units;
    const others = [...new Set(followers), ...perksOf(this.#army, squad).map(({ id }) => id)];
    return worth * (1 + 2 * this.#favour(leader) + sumBy(others, (id) => this.#favour(id)));
  }

  /** The slot of the unit that should lead. A squad keeps its role, for the army's balance, unless a favourite would change it. */
  bestLeader(squad: Squad, units = squad.units): { slot: number; worth: number } | undefined {
    const role = roleOf(this.#army, squad);
    const leaders = units.flatMap((id, slot) => {
      const fits = unitOf(this.#army, id).role === role || this.#favour(id) > 0;
      if (!fits || units.indexOf(id) < slot) return [];
      const led = slot === 0 ? units : [id, ...units.toSpliced(slot, 1)];
      return { slot, worth: this.squad({ ...squad, units: led }) };
    });
    return bestBy(leaders, ({ worth }) => worth);
  }

  /** For each place in a commander's army that a unit could take, what it would gain there. */
  placesFor(commander: Commander, unit: string): { squad: number; slot?: number; gain: number }[] {
    if (this.shuns("unit", unit)) return [];
    const outlooks = squadsOf(this.world, commander.id).map((squad) => ({ squad, ...this.#outlook(squad) }));
    const total = sumBy(outlooks, ({ worth }) => worth);
    return outlooks.flatMap(({ squad, worth, hires }) => {
      const places = hires.get(unit) ?? this.#worthsWith(squad, unit);
      hires.set(unit, places);
      return places.map(({ slot, hired }) => ({
        squad: squad.id,
        ...(slot !== undefined && { slot }),
        gain: (hired - worth) / total,
      }));
    });
  }

  #worthsWith(squad: Squad, unit: string): Hire[] {
    const { units } = squad;
    const worthWith = (changed: string[]) => this.bestLeader(squad, changed)?.worth ?? 0;
    if (units.length < MAX_SQUAD_UNITS) return [{ hired: worthWith([...units, unit]) }];
    return units.flatMap((old, slot) =>
      old === unit || units.lastIndexOf(old) > slot ? [] : { slot, hired: worthWith(units.with(slot, unit)) },
    );
  }

  /** The bot weighs every hall's stock before each order, and its squads seldom change. */
  #outlook(squad: Squad): Outlook {
    const own = this.#outlooks.get(squad);
    if (own) return own;
    const kept = OUTLOOKS.get(this.#scales);
    const known = kept && kept.size < MOST_OUTLOOKS ? kept : new Map<string, Outlook>();
    const key = JSON.stringify([
      squad.units,
      levelAt(this.#army, squad.experience),
      squad.perks,
      this.taste.favour,
    ]);
    const outlook = known.get(key) ?? { worth: this.squad(squad), hires: new Map() };
    OUTLOOKS.set(this.#scales, known.set(key, outlook));
    this.#outlooks.set(squad, outlook);
    return outlook;
  }

  spell({ spells }: Commander, spell: string, forget: string | undefined): number {
    if (this.shuns("spell", spell) || spells.includes(spell)) return 0;
    const magic = (known: readonly string[]) =>
      this.#scales.magicWorth(known, USUAL_MANA * this.#army.maxMana);
    const after = [...spells.filter((id) => id !== forget), spell];
    return magic(after) / magic(spells) - 1 + this.#favour(spell) - this.#favour(forget);
  }

  relic(relic: Relic): number {
    if (this.shuns("relic", relic.id)) return 0;
    return this.world.commanders.length * (this.#boon(relic) + this.#favour(relic.id));
  }

  /** Left out, a commander who is only a name. */
  recruit(entry: CommanderEntry | undefined): number {
    if (!entry) return ANOTHER_COMMANDER;
    return this.shuns("commander", entry.id)
      ? 0
      : ANOTHER_COMMANDER + this.#boon(entry.trait) + this.#favour(entry.id);
  }

  shuns(kind: Acquired, id: string): boolean {
    return this.taste.shuns?.(kind, id) ?? false;
  }

  #boon(boon: IslandBoon): number {
    return this.#scales.boonWorth(boon) - 1 + ISLAND_GIFT * islandGifts(boon.island);
  }

  #favour(id: string | undefined): number {
    return id !== undefined && this.taste.favour?.includes(id) ? FAVOUR : 0;
  }
}
