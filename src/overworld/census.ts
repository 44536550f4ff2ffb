import { blightShare } from "./blight/outlook.ts";
import type { Census } from "./events.ts";
import { doomOf } from "./systems/doom.ts";
import { playerPlaces, territoryOf, threatsOf, type World } from "./world.ts";

export function takeCensus(world: World): Census {
  const threats = threatsOf(world);
  return {
    tick: world.tick,
    doom: doomOf(world).value,
    ...(world.blight && { blight: blightShare(world) }),
    threats: threats.length,
    playerNodes: playerPlaces(world).length,
    gold: world.stock.gold,
    factions: world.factions.map(({ id, name, alive, strength, intent }) => ({
      name,
      alive,
      strength,
      territory: territoryOf(world, id).length,
      threats: threats.filter(({ owner }) => owner === id).length,
      intent,
    })),
  };
}
