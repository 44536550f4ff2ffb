import type { Spell } from "../army/spells.ts";
import type { Unit } from "../army/units.ts";
import { createRandom, deriveSeed, shuffled } from "../core/random.ts";
import { relicOf, relicsAtLarge } from "./boons.ts";
import { NEUTRAL, type WorldNode } from "./components.ts";
import type { Relic } from "./files/relics.ts";
import { placeTypeOf, type WorldSetup } from "./setup.ts";
import { find, put } from "./store.ts";
import type { World } from "./world.ts";

/** What places sell and wins offer: the pack's own units and spells. */
export function waresOf({ army }: WorldSetup): { units: Unit[]; spells: Spell[] } {
  return {
    units: army.units.filter(({ borrowed, forHire }) => !borrowed && forHire !== false),
    spells: army.spells.filter(({ borrowed }) => !borrowed),
  };
}

/** Deals a new world's places their stock and their relics. */
export function dealWares(world: World, seed: number): void {
  const { placeTypes } = world.setup;
  const { units, spells } = waresOf(world.setup);
  const deck = (name: string, entries: readonly { id: string }[]) =>
    shuffled(createRandom(deriveSeed(seed, name)), entries).map(({ id }) => id);
  if (placeTypes.some(({ stock }) => stock !== undefined))
    world.wares = { hires: deck("units", units), teaches: deck("spells", spells) };
  const common = relicsAtLarge(world).filter(({ rarity }) => rarity === "common");
  // At least half are left for wins to offer.
  const relics = deck("relics", common).slice(0, common.length >> 1);
  for (const { id, owner, type } of world.nodes) {
    const relic = owner === NEUTRAL && placeTypeOf(world.setup, type).keepsRelic && relics.pop();
    if (relic) put(world.keepsakes, { id, relic });
  }
}

/** Each place takes the next few, so a new one has what the others lack, wherever it is built. */
function stockAt<Ware extends { id: string }>(
  { setup, nodes, wares }: World,
  place: WorldNode,
  service: "hires" | "teaches",
  among: (wares: ReturnType<typeof waresOf>) => readonly Ware[],
): readonly Ware[] {
  const typeOf = ({ category, type }: WorldNode) =>
    category === "threat" ? undefined : placeTypeOf(setup, type);
  const type = typeOf(place);
  if (!type?.[service]) return [];
  const { stock } = type;
  const all = among(waresOf(setup));
  if (!wares || stock === undefined) return all;
  let first = 0;
  for (const node of nodes) {
    const earlier = node.id < place.id ? typeOf(node) : undefined;
    if (earlier?.[service]) first += earlier.stock ?? 0;
  }
  const deck = wares[service];
  const dealt = Array.from({ length: stock }, (_, index) => deck[(first + index) % deck.length]);
  return all.filter(({ id }) => dealt.includes(id));
}

export function unitsForHire(world: World, place: WorldNode): readonly Unit[] {
  return stockAt(world, place, "hires", ({ units }) => units);
}

export function spellsTaught(world: World, place: WorldNode): readonly Spell[] {
  return stockAt(world, place, "teaches", ({ spells }) => spells);
}

/** The relic that claiming this place would bring. */
export function keepsakeAt(world: World, place: WorldNode): Relic | undefined {
  const kept = find(world.keepsakes, place.id);
  return kept && relicOf(world, kept.relic);
}
