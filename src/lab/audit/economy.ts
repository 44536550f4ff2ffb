import { RESOURCES, type Resources } from "../../army/resources.ts";
import { sumBy } from "../../core/numbers.ts";

/** `earned` and `spent` are totals since the start. */
export interface Account {
  earned: number;
  spent: number;
  held: number;
}

/** Materials are iron, wood and stone together. */
export const ACCOUNTS = ["gold", "materials"] as const;

export type Accounts = Record<(typeof ACCOUNTS)[number], Account>;

/** The means at the end of a turn, over the campaigns that reached it. Turn 0 is the start. */
export type EconomyTurn = Accounts & { readonly turn: number; readonly campaigns: number };

/** Follows one campaign's stock rather than its events, so it misses no way to earn or spend. */
export class Ledger {
  readonly turns: Accounts[] = [];
  readonly #accounts: Accounts = {
    gold: { earned: 0, spent: 0, held: 0 },
    materials: { earned: 0, spent: 0, held: 0 },
  };
  #stock: Resources;

  constructor(stock: Resources) {
    this.#stock = stock;
    for (const resource of RESOURCES) this.#accountOf(resource).held += stock[resource];
    this.closeTurn();
  }

  note(stock: Resources): void {
    for (const resource of RESOURCES) {
      const change = stock[resource] - this.#stock[resource];
      const account = this.#accountOf(resource);
      account[change > 0 ? "earned" : "spent"] += Math.abs(change);
      account.held += change;
    }
    this.#stock = stock;
  }

  closeTurn(): void {
    const { gold, materials } = this.#accounts;
    this.turns.push({ gold: { ...gold }, materials: { ...materials } });
  }

  #accountOf(resource: keyof Resources): Account {
    return this.#accounts[resource === "gold" ? resource : "materials"];
  }
}

/** Stops where fewer than a quarter of the campaigns go on, since those few are not typical. */
export function meanEconomy(ledgers: readonly (readonly Accounts[])[]): EconomyTurn[] {
  const economy: EconomyTurn[] = [];
  for (let turn = 0; ledgers.length > 0; turn++) {
    const reached = ledgers.flatMap((turns) => turns[turn] ?? []);
    if (4 * reached.length < ledgers.length) break;
    const mean = (name: keyof Accounts): Account => {
      const of = (figure: keyof Account) => sumBy(reached, (one) => one[name][figure]) / reached.length;
      return { earned: of("earned"), spent: of("spent"), held: of("held") };
    };
    economy.push({ turn, campaigns: reached.length, gold: mean("gold"), materials: mean("materials") });
  }
  return economy;
}
