import allSeeingEye from "virtual:icon/all-seeing-eye";
import anvilImpact from "virtual:icon/anvil-impact";
import bandit from "virtual:icon/bandit";
import campingTent from "virtual:icon/camping-tent";
import castle from "virtual:icon/castle";
import caveEntrance from "virtual:icon/cave-entrance";
import church from "virtual:icon/church";
import closedBarbute from "virtual:icon/closed-barbute";
import crestedHelmet from "virtual:icon/crested-helmet";
import crownedSkull from "virtual:icon/crowned-skull";
import cultist from "virtual:icon/cultist";
import dragonHead from "virtual:icon/dragon-head";
import dreadSkull from "virtual:icon/dread-skull";
import dwarfHelmet from "virtual:icon/dwarf-helmet";
import elfHelmet from "virtual:icon/elf-helmet";
import elvenCastle from "virtual:icon/elven-castle";
import evilBud from "virtual:icon/evil-bud";
import evilTower from "virtual:icon/evil-tower";
import goblin from "virtual:icon/goblin";
import greekTemple from "virtual:icon/greek-temple";
import orcHead from "virtual:icon/orc-head";
import spartanHelmet from "virtual:icon/spartan-helmet";
import spiderAlt from "virtual:icon/spider-alt";
import tavernSign from "virtual:icon/tavern-sign";
import vikingHelmet from "virtual:icon/viking-helmet";
import village from "virtual:icon/village";
import visoredHelm from "virtual:icon/visored-helm";
import warlordHelmet from "virtual:icon/warlord-helmet";
import watchtower from "virtual:icon/watchtower";
import whiteTower from "virtual:icon/white-tower";
import windmill from "virtual:icon/windmill";
import wolfHead from "virtual:icon/wolf-head";
import wolfHowl from "virtual:icon/wolf-howl";

import type { ICON_NAMES } from "../../content/art-names.ts";

const BUNDLED: Record<(typeof ICON_NAMES)[number], string> = {
  goblin,
  "crowned-skull": crownedSkull,
  cultist,
  "evil-bud": evilBud,
  bandit,
  "orc-head": orcHead,
  "wolf-head": wolfHead,
  "wolf-howl": wolfHowl,
  "spider-alt": spiderAlt,
  "dragon-head": dragonHead,
  "evil-tower": evilTower,
  "cave-entrance": caveEntrance,
  "camping-tent": campingTent,
  "dread-skull": dreadSkull,
  "elven-castle": elvenCastle,
  village,
  "greek-temple": greekTemple,
  church,
  "tavern-sign": tavernSign,
  "anvil-impact": anvilImpact,
  "all-seeing-eye": allSeeingEye,
  windmill,
  "white-tower": whiteTower,
  watchtower,
  castle,
  "visored-helm": visoredHelm,
  "elf-helmet": elfHelmet,
  "dwarf-helmet": dwarfHelmet,
  "viking-helmet": vikingHelmet,
  "spartan-helmet": spartanHelmet,
  "crested-helmet": crestedHelmet,
  "warlord-helmet": warlordHelmet,
  "closed-barbute": closedBarbute,
};

const OUTLINES = new Map(Object.entries(BUNDLED));

/** `wanted` if the game carries that picture, else `fallback`. */
export function iconOr(wanted: string | undefined, fallback: string): string {
  return wanted !== undefined && OUTLINES.has(wanted) ? wanted : fallback;
}

export function outlineOf(icon: string): string {
  return OUTLINES.get(icon) ?? dreadSkull;
}
