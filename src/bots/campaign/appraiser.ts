import { type Army, levelAt, MAX_SQUAD_UNITS, perksOf, type Squad, unitOf } from "../../army/squad.ts";
import { type Scales, scalesOf } from "../../battle/strength.ts";
import { spellsToForget } from "../../campaign/army/queries.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import { remembered } from "../../core/remembered.ts";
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
/** Less than this is a rounding of the same units in another order. */
const WORTH_A_CHANGE = 1.001;

/** What a squad would be worth with one more unit, or with one in place of that in `slot`. */
interface Hire {
  readonly slot?: number;
  readonly hired: number;
}

/** Where a unit could join an army, and what it would gain there. */
interface Posting {
  readonly place: { readonly squad: number; readonly slot?: number };
  readonly gain: number;
}

interface Outlook {
  readonly worth: number;
  readonly leader: { readonly slot: number; readonly worth: number } | undefined;
  /** For each unit, its best place in the squad, if it has one. */
  readonly hires: Map<string, Hire | null>;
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
    const worth = this.#scales.unhurtWorth(squad);
    if (!this.taste.favour) return worth;
    const [leader, ...followers] = squad.units;
    const others = [...new Set(followers), ...perksOf(this.#army, squad).map(({ id }) => id)];
    return worth * (1 + 2 * this.#favour(leader) + sumBy(others, (id) => this.#favour(id)));
  }

  /** The slot of the unit that should lead. A squad keeps its role, for the army's balance, unless a favourite would change it. */
  #bestLeader(squad: Squad, units: string[]): Outlook["leader"] {
    const { id, name, experience, health, perks } = squad;
    const role = roleOf(this.#army, squad);
    let best: Outlook["leader"];
    for (const [slot, unit] of units.entries()) {
      const fits = unitOf(this.#army, unit).role === role || this.#favour(unit) > 0;
      if (!fits || units.indexOf(unit) < slot) continue;
      const led = slot === 0 ? units : [unit, ...units.toSpliced(slot, 1)];
      const worth = this.squad({ id, name, units: led, experience, health, perks });
      if (!best || worth > best.worth) best = { slot, worth };
    }
    return best;
  }

  /** The slot of a unit that would lead better than the one that does. */
  betterLeader(squad: Squad): number | undefined {
    const { worth, leader } = this.#outlook(squad);
    return leader && leader.slot > 0 && leader.worth > WORTH_A_CHANGE * worth ? leader.slot : undefined;
  }

  /** The place in a commander's army where a unit would gain most. */
  postingOf(commander: Commander, unit: string): Posting | undefined {
    if (this.shuns("unit", unit)) return undefined;
    const squads = squadsOf(this.world, commander.id);
    const total = sumBy(squads, (squad) => this.#outlook(squad).worth);
    let best: Posting | undefined;
    for (const squad of squads) {
      const { worth, hires } = this.#outlook(squad);
      const hire = remembered(hires, unit, () => this.#bestHire(squad, unit) ?? null);
      if (!hire) continue;
      const gain = (hire.hired - worth) / total;
      if (best && gain <= best.gain) continue;
      best = {
        place: hire.slot === undefined ? { squad: squad.id } : { squad: squad.id, slot: hire.slot },
        gain,
      };
    }
    return best;
  }

  #bestHire(squad: Squad, unit: string): Hire | undefined {
    const { units } = squad;
    const worthWith = (changed: string[]) => this.#bestLeader(squad, changed)?.worth ?? 0;
    if (units.length < MAX_SQUAD_UNITS) return { hired: worthWith([...units, unit]) };
    const swaps = units.flatMap((old, slot) =>
      old === unit || units.lastIndexOf(old) > slot ? [] : { slot, hired: worthWith(units.with(slot, unit)) },
    );
    return bestBy(swaps, ({ hired }) => hired);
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
    const outlook = known.get(key) ?? {
      worth: this.squad(squad),
      leader: this.#bestLeader(squad, squad.units),
      hires: new Map(),
    };
    OUTLOOKS.set(this.#scales, known.set(key, outlook));
    this.#outlooks.set(squad, outlook);
    return outlook;
  }

  /** What a commander would gain most by, of learning a spell beside their others or in place of one. */
  lessonOf(commander: Commander, spell: string): { forget: string | undefined; gain: number } | undefined {
    const { spells } = commander;
    if (this.shuns("spell", spell) || spells.includes(spell)) return undefined;
    const magic = (known: readonly string[]) =>
      this.#scales.magicWorth(known, USUAL_MANA * this.#army.maxMana);
    const before = magic(spells);
    const lessons = spellsToForget(this.world, commander).map((forget) => {
      const after = magic([...spells.filter((id) => id !== forget), spell]);
      return { forget, gain: after / before - 1 + this.#favour(spell) - this.#favour(forget) };
    });
    return bestBy(lessons, ({ gain }) => gain);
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
