import type { Mutation } from "./files/mutations.ts";
import { type EntityId, find } from "./store.ts";
import type { World } from "./world.ts";

/** In the order in which the faction gained them. */
export function mutationsOf(world: World, faction: EntityId): Mutation[] {
  const gained = find(world.mutations, faction)?.gained ?? [];
  return gained.flatMap((id) => world.setup.mutations.filter((mutation) => mutation.id === id));
}
