import { required } from "../core/required.ts";
import type { Emit } from "../core/rules.ts";
import { type Commander, PLAYER, type Reward } from "./components.ts";
import { named, type WorldEvent } from "./events.ts";
import { COMMANDER_FIGURES, FACTION_FIGURES, type FigureName, type WorldModifier } from "./figure-names.ts";
import { addModifiers } from "./figures.ts";
import type { CommanderEntry } from "./files/commanders.ts";
import type { IslandBoon, Relic } from "./files/relics.ts";
import type { EntityId } from "./store.ts";
import type { World } from "./world.ts";

export function relicOf({ setup }: World, id: string): Relic {
  return required(
    setup.relics.find((relic) => relic.id === id),
    `relic ${id}`,
  );
}

/** In the order in which they came. */
export function relicsHeld(world: World): Relic[] {
  return world.relics.map((id) => relicOf(world, id));
}

/** All that an offer, a quest or the waiting scene holds out. */
export function promisedRewards({ offers, quests, scene }: World): Reward[] {
  return [
    ...offers.flatMap(({ rewards }) => rewards),
    ...quests.flatMap(({ reward }) => reward ?? []),
    ...(scene?.gifts ?? []).flatMap((gift) => gift ?? []),
  ];
}

/** Neither held, nor kept at a place, nor promised. */
export function relicsAtLarge(world: World): Relic[] {
  const { setup, relics, keepsakes } = world;
  const offered = promisedRewards(world).flatMap((own) => (own.kind === "relic" ? own.id : []));
  const placed = new Set([...relics, ...keepsakes.map(({ relic }) => relic), ...offered]);
  return setup.relics.filter(({ id }) => !placed.has(id));
}

/** Nothing for a commander who is only a name. */
export function entryOf({ setup }: World, { entry }: Commander): CommanderEntry | undefined {
  return setup.commanders.find(({ id }) => id === entry);
}

/** Those of `commanders.json` who could still join. */
export function recruitsOf({ setup, commanders }: World): CommanderEntry[] {
  return setup.commanders.filter(({ id }) => !commanders.some(({ entry }) => entry === id));
}

/** The commander's trait, then the relics. A garrison that fights alone has only the relics. */
export function boonsOf(world: World, commander?: Commander): IslandBoon[] {
  const trait = commander && entryOf(world, commander)?.trait;
  return trait ? [trait, ...relicsHeld(world)] : relicsHeld(world);
}

/** Each modifier goes to whoever has its figure: the bearer, every faction, or else the player's side. */
export function bestow(world: World, bearer: EntityId, { island }: IslandBoon): void {
  for (const modifier of island) {
    const isIn = (figures: readonly FigureName[]) => figures.includes(modifier.figure);
    if (isIn(FACTION_FIGURES)) for (const { id } of world.factions) addModifiers(world, id, [modifier]);
    else addModifiers(world, isIn(COMMANDER_FIGURES) ? bearer : PLAYER, [modifier]);
  }
}

/** What the starting commanders' traits do to each faction, since they are there before any. */
export function againstFactions(world: World): WorldModifier[] {
  return world.commanders
    .flatMap((commander) => entryOf(world, commander)?.trait.island ?? [])
    .filter(({ figure }) => FACTION_FIGURES.some((own) => own === figure));
}

export function gainRelic(world: World, relic: Relic, emit?: Emit<WorldEvent>): void {
  world.relics = [...world.relics, relic.id];
  bestow(world, PLAYER, relic);
  emit?.({ type: "relic_gained", relic: relic.id, name: relic.name });
}

/** Names whatever gave the commander a figure that has just had an effect. */
export function tellActed(
  world: World,
  commander: Commander,
  figure: FigureName,
  emit?: Emit<WorldEvent>,
): void {
  if (!emit) return;
  for (const { id, name, island } of boonsOf(world, commander)) {
    if (island.some((modifier) => modifier.figure === figure))
      emit({ type: "boon_acted", boon: id, name, figure, commander: named(commander) });
  }
}
