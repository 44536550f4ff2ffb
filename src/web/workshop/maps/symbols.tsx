import cage from "virtual:icon/cage";
import swords from "virtual:icon/crossed-swords";
import crown from "virtual:icon/crown";
import bud from "virtual:icon/evil-bud";
import door from "virtual:icon/exit-door";
import hole from "virtual:icon/hole";
import banner from "virtual:icon/knight-banner";
import chest from "virtual:icon/locked-chest";
import wall from "virtual:icon/stone-wall";
import vine from "virtual:icon/thorny-vine";
import crate from "virtual:icon/wooden-crate";
import { MARKERS } from "../../../battle/field/drawn.ts";
import { PALETTE } from "../../../core/palette.ts";
import { SYMBOLS } from "../../../maps/notation.ts";
import { Icon } from "../../kit/icon.tsx";

interface SymbolLook {
  readonly name: string;
  readonly about: string;
  readonly icon?: string;
  readonly colour?: string;
  readonly ground?: string;
}

const FLOOR = "#46633F";

export const SYMBOL_LOOKS: ReadonlyMap<string, SymbolLook> = new Map([
  [SYMBOLS.floor, { name: "Floor", about: "Drag on the map to paint. The right button clears." }],
  [
    SYMBOLS.wall,
    {
      name: "Wall",
      about: "Blocks movement and sight.",
      icon: wall,
      colour: PALETTE.muted,
      ground: PALETTE.line,
    },
  ],
  [
    SYMBOLS.cover,
    { name: "Cover", about: "Lessens the blows on whoever stands in it.", icon: crate, colour: "#D9AE6B" },
  ],
  [
    SYMBOLS.pit,
    {
      name: "Pit",
      about: "Takes a small mob that is shoved in.",
      icon: hole,
      colour: PALETTE.muted,
      ground: PALETTE.ink,
    },
  ],
  [
    SYMBOLS.banner,
    {
      name: "Banner",
      about: "The squads start around it. There is one.",
      icon: banner,
      colour: PALETTE.cyan,
    },
  ],
  [
    SYMBOLS.spawn,
    {
      name: "Spawn tile",
      about: "Mobs arrive here. With none, they come from the edge.",
      icon: swords,
      colour: PALETTE.bad,
    },
  ],
  [
    MARKERS.nest,
    {
      name: "Nest",
      about: "Used first, where the objective has nests.",
      icon: bud,
      colour: PALETTE.spreader,
    },
  ],
  [
    MARKERS.creep,
    {
      name: "Creep",
      about: "There from the start. It does not spread.",
      icon: vine,
      colour: PALETTE.violet,
      ground: "#3B2A5C",
    },
  ],
  [
    MARKERS.leader,
    { name: "Leader", about: "Where a leader or a boss arrives.", icon: crown, colour: PALETTE.gold },
  ],
  [MARKERS.captive, { name: "Captive", about: "For a rescue.", icon: cage, colour: PALETTE.text }],
  [
    MARKERS.exit,
    {
      name: "Way out",
      about: "The wagon's goal. An escape needs three or more.",
      icon: door,
      colour: PALETTE.good,
    },
  ],
  [
    MARKERS.chest,
    { name: "Chest", about: "For the optional goal of opening one.", icon: chest, colour: PALETTE.gold },
  ],
]);

export function lookOf(symbol: string): SymbolLook {
  return SYMBOL_LOOKS.get(symbol) ?? { name: `Unknown symbol ${symbol}`, about: "", ground: PALETTE.foe };
}

export function SymbolTile({ symbol }: { symbol: string }) {
  const { icon, colour, ground = FLOOR } = lookOf(symbol);
  return (
    <span class="maps-tile" style={{ background: ground }}>
      {icon && <Icon outline={icon} colour={colour} />}
    </span>
  );
}
