import { creepKindOf } from "../../../battle/creep/growth.ts";
import type { Pack } from "../../../content/pack.ts";
import { PALETTE } from "../../../core/palette.ts";
import { threatTypesOf } from "../../../overworld/node-types.ts";
import { parseColour } from "../../art/colour.ts";
import { vivid } from "../../overworld/blight/colours.ts";
import { type BlightStyle, blightStyle } from "../../overworld/blight/styles.ts";

/** Whether, from cyan to indigo, it could be taken for the tiles that a squad can move to. */
function isMoveBlue(colour: string): boolean {
  const [red, , blue] = parseColour(colour);
  return blue === 255 && red < 130;
}

/**
 * A faction's creep has the marks of its blight on the island, and the colour of its spreaders. Where that is the blue
 * of moves, it has the blight's colour too.
 */
export function creepStyle({ battle, overworld, campaign }: Pack, faction: string): BlightStyle {
  const blight = overworld.blight.factions.find((entry) => entry.faction === faction);
  const colours = [
    creepKindOf({ setup: { content: battle, faction } })?.color,
    blight?.color ?? threatTypesOf(overworld, campaign).find((type) => type.faction === faction)?.colour,
  ].flatMap((colour) => (colour ? vivid(colour) : []));
  return blightStyle(
    blight?.look ?? "veins",
    colours.find((colour) => !isMoveBlue(colour)) ?? PALETTE.spreader,
  );
}
