import { creepKindOf } from "../../../battle/creep/growth.ts";
import type { Pack } from "../../../content/pack.ts";
import { PALETTE } from "../../../core/palette.ts";
import { vivid } from "../../overworld/blight/colours.ts";
import { type BlightStyle, blightStyle } from "../../overworld/blight/styles.ts";

/** A faction's creep has the colour of its spreaders, and the marks of its blight on the island. */
export function creepStyle({ battle, overworld }: Pack, faction: string): BlightStyle {
  const colour = creepKindOf({ setup: { content: battle, faction } })?.color ?? PALETTE.spreader;
  const look = overworld.blight.factions.find((blight) => blight.faction === faction)?.look ?? "veins";
  return blightStyle(look, vivid(colour));
}
