import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { isCutOff } from "../../overworld/blight/front.ts";
import { entryOf } from "../../overworld/boons.ts";
import type { Commander, WorldNode } from "../../overworld/components.ts";
import { WHOLE_LEVEL } from "../../overworld/components.ts";
import { turnsUnseen } from "../../overworld/fog/sight.ts";
import type { PlaceType } from "../../overworld/node-types.ts";
import {
  factionTypeOf,
  nodeTypeOf,
  placeTypeOf,
  threatTypeOf,
  type WorldSetup,
} from "../../overworld/setup.ts";
import { factionHolding, isNeutral } from "../../overworld/sides.ts";
import { find } from "../../overworld/store.ts";
import { isSeat, squadsOf, type World } from "../../overworld/world.ts";
import { mix } from "../art/colour.ts";
import type { CommanderLook } from "../figures/commander-figure.ts";
import { iconOr } from "../figures/icons.ts";
import { factionColour, vivid } from "./blight/colours.ts";
import type { NodeToken, PlaceToken, ThreatToken } from "./map/scene.ts";

export const DOOM_COLOUR = "#8B4BE0";
const GHOST_COLOUR = "#B4C0DA";
const NEUTRAL_COLOUR = "#C9D3E6";

/** For commanders who are only a name. */
const COMMANDERS = [
  { head: "visored-helm", icon: "visored-helm", colour: PALETTE.cyan },
  { head: "crested-helmet", icon: "crested-helmet", colour: "#FF9F3D" },
  { head: "closed-barbute", icon: "closed-barbute", colour: "#C6F04D" },
  { head: "centurion-helmet", icon: "spartan-helmet", colour: "#FFB3E1" },
  { head: "horned-helm", icon: "viking-helmet", colour: PALETTE.text },
  { head: "barbute", icon: "elf-helmet", colour: "#8FA8FF" },
  { head: "warlord-helmet", icon: "warlord-helmet", colour: "#5CE0B8" },
  { head: "black-knight-helm", icon: "dwarf-helmet", colour: "#E0B98A" },
] as const;

const SITE_ICONS = {
  town: "village",
  temple: "greek-temple",
  watchtower: "white-tower",
  guild_hall: "anvil-impact",
};

export function factionLook(setup: WorldSetup, name: string): { colour: string; icon: string } {
  const [seat] = factionTypeOf(setup, name).threatTypes;
  return { colour: factionColour(setup, name), icon: iconOr(seat?.icon, "dread-skull") };
}

/** `icon` stands for them where there is no room for a face. */
export function commanderLook(world: World, commander: Commander): CommanderLook & { icon: string } {
  const plain = COMMANDERS[world.commanders.findIndex(({ id }) => id === commander.id)] ?? COMMANDERS[0];
  const portrait = entryOf(world, commander)?.portrait;
  return portrait ? { ...portrait, icon: iconOr(portrait.emblem, plain.icon) } : plain;
}

/** A place of the player's, as it would look when new. */
export function newPlaceToken(type: PlaceType, at: Point): PlaceToken {
  const fortress = type.category === "fortress";
  const usual = type.site ? SITE_ICONS[type.site] : fortress ? "castle" : "village";
  return {
    kind: "place",
    id: 0,
    at,
    name: type.name,
    colour: PALETTE.player,
    icon: iconOr(type.icon, usual),
    width: fortress ? 28 : 34,
    holder: "player",
    strength: 0,
    cutOff: false,
  };
}

function placeToken(world: World, place: WorldNode): PlaceToken {
  const { id, name } = place;
  const plain = newPlaceToken(placeTypeOf(world.setup, place.type), place.position);
  const token = { ...plain, id, name, ...(id === world.home && { icon: "elven-castle", width: 42 }) };
  const captor = factionHolding(world, place);
  if (captor)
    return {
      ...token,
      holder: "foe",
      colour: factionLook(world.setup, captor.name).colour,
      strength: place.intensity,
    };
  if (isNeutral(place)) return { ...token, holder: "neutral", colour: NEUTRAL_COLOUR };
  return { ...token, strength: squadsOf(world, id).length, cutOff: isCutOff(world, place) };
}

export function threatToken(world: World, threat: WorldNode): ThreatToken {
  const { id, type: typeId, name, position, intensity } = threat;
  const age = world.unseen && turnsUnseen(world, threat);
  const type = threatTypeOf(world.setup, typeId);
  const menace = intensity / world.setup.config.threatGrowth.maxThreatIntensity;
  return {
    kind: "threat",
    id,
    at: position,
    name,
    colour: age === undefined ? vivid(type.colour) : mix(vivid(type.colour), GHOST_COLOUR, 0.45),
    age,
    icon: type.purged && !isSeat(world, id) ? undefined : iconOr(type.icon, "dread-skull"),
    intensity,
    menace,
    progress: menace >= 1 ? 1 : (find(world.growth, id)?.progress ?? 0) / WHOLE_LEVEL,
    seat: isSeat(world, id),
    garrisoned: squadsOf(world, id).length > 0,
  };
}

export function tokenOf(world: World, node: WorldNode): NodeToken {
  return node.category === "threat" ? threatToken(world, node) : placeToken(world, node);
}

/** A node's picture where there is no room for its token. */
export function nodeLook(world: World, node: WorldNode): { colour: string; icon: string } {
  const { colour, icon } = tokenOf(world, node);
  return { colour, icon: icon ?? iconOr(nodeTypeOf(world.setup, node).icon, "all-seeing-eye") };
}
