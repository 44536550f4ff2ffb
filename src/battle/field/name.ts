import type { BattleState } from "../state.ts";
import { readDrawnMap } from "./drawn.ts";

/** The name of the drawn map that a battle is fought on, if it is one and has one. */
export function fieldName({ setup, board: { map } }: BattleState): string | undefined {
  const ground = map.tiles.join();
  const drawn = setup.drawn?.maps.find((one) => readDrawnMap(one, map.biome).map.tiles.join() === ground);
  return drawn?.name || undefined;
}
