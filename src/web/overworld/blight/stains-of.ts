import { PALETTE } from "../../../core/palette.ts";
import { stainedRuns } from "../../../overworld/blight/stains.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { factionTypeOf, threatTypeOf, type WorldSetup } from "../../../overworld/setup.ts";
import { type EntityId, get } from "../../../overworld/store.ts";
import { isSeat, threatsOf, type World } from "../../../overworld/world.ts";
import { mix } from "../../art/colour.ts";
import { blightColour, vivid } from "./colours.ts";
import { type BlightStyle, type Blot, blightStyle, blotted, cleanLand, type Stains } from "./styles.ts";

export function factionStyle(setup: WorldSetup, faction: string, selected = false): BlightStyle {
  return blightStyle(factionTypeOf(setup, faction).blight.look, blightColour(setup, faction), selected);
}

/** Where the content has no blight, corruption and seats still spoil a little ground, for show. */
function blotOf(world: World, threat: WorldNode): Blot[] {
  const at = threat.position;
  const { spreads, colour } = threatTypeOf(world.setup, threat.type);
  if (spreads) {
    const radius = Math.min(3.6, 1.2 + threat.intensity * 0.45);
    return [{ at, radius, style: blightStyle("veins", PALETTE.spreader) }];
  }
  const dull = mix("#55505F", vivid(colour), 0.3);
  return isSeat(world, threat.id) ? [{ at, radius: 3.4, style: blightStyle("bones", dull) }] : [];
}

export function stainsOf(world: World, selected?: EntityId): Stains {
  const threats = threatsOf(world);
  if (!world.blight)
    return blotted(
      world.map,
      threats.flatMap((threat) => blotOf(world, threat)),
    );
  // Under fog, a stain may name only its faction.
  const stainers = [...threats, ...world.factions.map(({ id }) => ({ id, owner: id }))];
  const styles = new Map(
    stainers.map(({ id, owner }) => [
      id,
      factionStyle(world.setup, get(world.factions, owner).name, id === selected),
    ]),
  );
  const stains = cleanLand(world.map);
  for (const { threat, start, end } of stainedRuns(world.blight)) stains.fill(styles.get(threat), start, end);
  return stains;
}
