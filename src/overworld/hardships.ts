import { sumBy } from "../core/numbers.ts";
import type { WorldSetup } from "./setup.ts";
import { mutate } from "./systems/arc.ts";
import type { World } from "./world.ts";

export function modifiersOfHardships({ hardships }: WorldSetup, side: "player" | "factions") {
  return hardships.flatMap((hardship) => hardship[side]);
}

export function mutateAtStart(world: World): void {
  const count = sumBy(world.setup.hardships, ({ mutated }) => mutated);
  for (const faction of world.factions.slice(0, count)) mutate(world, faction);
}
