import { type Briefing, briefAttack } from "../../campaign/briefing.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { isHeldBack } from "../../overworld/blight/outlook.ts";
import { paceOf } from "../../overworld/blight/pace.ts";
import { stainSizes } from "../../overworld/blight/stains.ts";
import type { WorldNode } from "../../overworld/components.ts";
import { hostileNodes } from "../../overworld/sides.ts";
import { get } from "../../overworld/store.ts";
import { type Doom, doomOf } from "../../overworld/systems/doom.ts";
import { isSeat, threatsOf, type World } from "../../overworld/world.ts";
import { unseenKin } from "./scouting.ts";
import { tileWorth } from "./worth.ts";

// Worth is counted in threats destroyed.
const WORTH = {
  intensity: 0.1,
  highThreat: 1,
  lastThreat: 2,
  capturedPlace: 0.5,
  fallenKin: 0.5,
  /** With its blight. */
  unseenKin: 2,
};

/** A threat is charged with the blight that it would spread in this many turns. */
const TURNS_OF_BLIGHT = 4;

export interface Target {
  readonly node: WorldNode;
  readonly briefing: Briefing;
  readonly worth: number;
}

/** Gives what the end of each threat is worth: its own blight, now and to come, and a turn of its faction's. */
function blightWorths(world: World, doom: Doom): (threat: WorldNode, kin: readonly WorldNode[]) => number {
  if (!doom.blight) return () => 0;
  const sizes = stainSizes(world);
  const pace = (threat: WorldNode) => paceOf(world, threat, get(world.growth, threat.id).netModifier);
  const perTile = tileWorth(doom);
  return (threat, kin) => {
    const heldBack = isHeldBack(world, threat.owner) ? 0 : sumBy(kin, pace);
    return perTile * ((sizes.get(threat.id) ?? 0) + TURNS_OF_BLIGHT * pace(threat) + heldBack);
  };
}

export function targetsOf(state: CampaignState): Target[] {
  const { world } = state;
  const { victory, blight } = world.setup;
  const threats = threatsOf(world);
  const doom = doomOf(world);
  const { highThreats } = doom;
  const blightWorth = blightWorths(world, doom);
  const unseenOf = unseenKin(world);
  return hostileNodes(world).map((node) => {
    const briefing = briefAttack(state, node);
    if (node.category !== "threat") return { node, briefing, worth: WORTH.capturedPlace };
    const kin = threats.filter(({ owner }) => owner === node.owner);
    const high = node.intensity >= highThreats.threshold - 1 ? highThreats.now / highThreats.fatal : 0;
    const unseen = unseenOf(node.owner);
    const collapses = blight.arc.enabled && isSeat(world, node.id);
    const falling = collapses ? kin.filter((other) => other !== node) : [];
    const own =
      1 +
      WORTH.intensity * node.intensity +
      WORTH.highThreat * high +
      WORTH.lastThreat / (kin.length + unseen.threats);
    const fallen =
      sumBy(falling, (other) => 1 + blightWorth(other, [])) +
      (collapses ? WORTH.unseenKin * unseen.threats : 0);
    const worth = own + blightWorth(node, kin) + WORTH.fallenKin * fallen;
    const chosen = victory.kind === "defeat" && victory.faction === briefing.faction;
    return { node, briefing, worth: chosen ? 2 * worth : worth };
  });
}
