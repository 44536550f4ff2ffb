import { MAX_SQUAD_UNITS, perksOf, suits } from "../../army/squad.ts";
import { sumBy } from "../../core/numbers.ts";
import { createRandom, deriveSeed, shuffled } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { Fighter, Upgrade } from "../fighter.ts";
import type { BattleState, Ware } from "../state.ts";

function upgradesOpenTo({ setup }: BattleState, squad: Fighter): Upgrade[] {
  const { units, perks: brought = [] } = required(setup.squads[squad.id - 1], "squad");
  const owned = (kind: Upgrade["kind"]) =>
    squad.upgrades.filter((upgrade) => upgrade.kind === kind).map(({ id }) => id);
  // Only one perk of each level counts.
  const filled = perksOf(setup.army, { units, perks: [...brought, ...owned("perk")] }).map(
    ({ level }) => level,
  );
  const hasRoom = units.length + owned("unit").length < MAX_SQUAD_UNITS;
  return [
    ...(setup.army.perks ?? [])
      .filter((perk) => suits(setup.army, perk, units) && !filled.includes(perk.level))
      .map(({ id }): Upgrade => ({ kind: "perk", id })),
    ...setup.army.units
      .filter(({ id, borrowed }) => hasRoom && !borrowed && !units.includes(id))
      .map(({ id }): Upgrade => ({ kind: "unit", id })),
  ];
}

/**
 * One ware for each squad in turn, and a drill for one that has all there is. An order can end a wave, and orders
 * draw nothing from the battle's luck, so these come from its map and its count of mobs.
 */
export function drawWares(state: BattleState): Ware[] {
  const { squads, board, nextId, setup } = state;
  const random = createRandom(
    deriveSeed(
      sumBy(board.spawns, ({ index }) => index * index),
      nextId,
    ),
  );
  const pools = squads.map((squad) => {
    const open = shuffled(random, upgradesOpenTo(state, squad));
    // Units outnumber perks, and a squad has room for one: so each kind is as likely to come first.
    const [first] = shuffled(random, [...new Set(open.map(({ kind }) => kind))]);
    return open.toSorted((one, other) => Number(other.kind === first) - Number(one.kind === first));
  });
  return Array.from({ length: setup.content.settings.camp.wares }, (_, nth) => {
    const index = nth % squads.length;
    const upgrade = pools[index]?.[Math.floor(nth / squads.length)] ?? { kind: "drill", id: "" };
    return { squad: index + 1, upgrade, sold: false };
  });
}

export function warePrice({ setup, squads }: BattleState): number {
  const { warePrice: first, warePriceRise } = setup.content.settings.camp;
  return first + warePriceRise * sumBy(squads, ({ upgrades }) => upgrades.length);
}

/** A squad takes only one more unit, even where a camp offers it two. */
export function isOnSale(state: BattleState, { squad, upgrade, sold }: Ware): boolean {
  const buyer = state.squads[squad - 1];
  if (sold || !buyer) return false;
  return (
    upgrade.kind === "drill" ||
    upgradesOpenTo(state, buyer).some(({ kind, id }) => kind === upgrade.kind && id === upgrade.id)
  );
}

export function sellWare(state: BattleState, index: number): void {
  const ware = required(state.wares[index], "ware");
  const squad = required(state.squads[ware.squad - 1], "squad");
  state.wares = state.wares.with(index, { ...ware, sold: true });
  squad.upgrades = [...squad.upgrades, ware.upgrade];
  const profile = state.roster.squad(squad.id - 1, squad.experience, squad.upgrades);
  squad.health = Math.max(1, squad.health + profile.maxHealth - squad.profile.maxHealth);
  squad.profile = profile;
}
