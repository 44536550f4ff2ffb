// The art that the page carries, by its game-icons name. The page's tables are typed by these lists.

export const HEAD_NAMES = [
  "bandit",
  "barbarian",
  "bear-head",
  "brutal-helm",
  "cowled",
  "crowned-skull",
  "death-skull",
  "devil-mask",
  "executioner-hood",
  "goblin",
  "goblin-head",
  "golem-head",
  "hood",
  "horned-skull",
  "mummy-head",
  "ninja-head",
  "ogre",
  "orc-head",
  "pirate-captain",
  "spider-face",
  "warlock-hood",
  "wolf-head",
] as const;

export const WEAPON_NAMES = [
  "battle-axe",
  "bone-mace",
  "broadsword",
  "crescent-staff",
  "crossbow",
  "flanged-mace",
  "orb-wand",
  "plain-dagger",
  "pocket-bow",
  "reaper-scythe",
  "sacrificial-dagger",
  "sharp-axe",
  "skull-staff",
  "spiked-mace",
  "stone-axe",
  "two-handed-sword",
  "war-axe",
  "wood-club",
] as const;

export const ICON_NAMES = [
  "all-seeing-eye",
  "anvil-impact",
  "bandit",
  "camping-tent",
  "castle",
  "cave-entrance",
  "church",
  "closed-barbute",
  "crested-helmet",
  "crowned-skull",
  "cultist",
  "dragon-head",
  "dread-skull",
  "dwarf-helmet",
  "elf-helmet",
  "elven-castle",
  "evil-bud",
  "evil-tower",
  "goblin",
  "greek-temple",
  "orc-head",
  "spartan-helmet",
  "spider-alt",
  "tavern-sign",
  "viking-helmet",
  "village",
  "visored-helm",
  "warlord-helmet",
  "watchtower",
  "white-tower",
  "windmill",
  "wolf-head",
  "wolf-howl",
] as const;

export const BUILT_IN_THEMES: readonly string[] = ["modern", "legacy"];

export type HeadName = (typeof HEAD_NAMES)[number];
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** The obstacles that have art of their own. */
export const MATERIAL_NAMES = ["snow", "ice", "rock", "stone", "crate", "wood", "glass", "metal"] as const;

export type MaterialName = (typeof MATERIAL_NAMES)[number];
