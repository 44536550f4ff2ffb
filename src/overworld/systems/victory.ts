import type { Emit, Outcome } from "../../core/rules.ts";
import { takeCensus } from "../census.ts";
import { PLAYER } from "../components.ts";
import { enemiesOf } from "../diplomacy/relations.ts";
import type { WorldEvent } from "../events.ts";
import { get } from "../store.ts";
import type { World } from "../world.ts";
import { type Doom, doomOf, isDoomed } from "./doom.ts";
import { arrivedRaid } from "./raids.ts";

export const HOME_FELL = "the home town fell";

const DOOMS: Record<Doom["nearer"], string> = {
  blight: "blight overran the island",
  intensity: "threats overran the land",
  highThreats: "too many threats grew strong",
};

/** The first condition that holds: defeat, survival of the last turn's raids, no threat left, the chosen faction dead. */
export function judge(world: World): Outcome | undefined {
  const { victory } = world.setup;
  if (get(world.nodes, world.home).owner !== PLAYER) return { won: false, reason: HOME_FELL };
  const doom = doomOf(world);
  if (isDoomed(doom)) return { won: false, reason: DOOMS[doom.nearer] };
  if (victory.kind === "survive" && world.tick >= victory.turns && !arrivedRaid(world))
    return { won: true, reason: "held out to the end" };
  if (world.growth.length === 0 && !world.unseen?.intensity)
    return { won: true, reason: "every threat destroyed" };
  if (world.relations.length > 0 && enemiesOf(world).length === 0)
    return { won: true, reason: "every enemy destroyed or won over" };
  if (
    victory.kind === "defeat" &&
    !world.factions.some(({ name, alive }) => alive && name === victory.faction)
  ) {
    return { won: true, reason: "the chosen faction defeated" };
  }
  return undefined;
}

export function checkVictory(world: World, emit?: Emit<WorldEvent>): void {
  if (world.outcome) return;
  world.outcome = judge(world);
  if (world.outcome) emit?.({ type: "game_ended", outcome: world.outcome, census: takeCensus(world) });
}
