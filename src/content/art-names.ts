// The art that the page carries, by its game-icons name. The page's tables are typed by these lists.

// biome-ignore format: a list of words reads best as a paragraph.
export const HEAD_NAMES = [
  // Faces in full colour, which suit units and commanders.
  "bandana", "brodie-helmet", "centurion-helmet", "laurel-crown", "mining-helmet", "old-king", "pointy-hat",
  "pope-crown", "robin-hood-hat", "steampunk-goggles", "turban", "viking-helmet", "wizard-face", "woman-elf-face",
  // Helms, hoods, masks and monsters, in one colour.
  "bandit", "barbarian", "barbute", "black-knight-helm", "brutal-helm", "ceremonial-mask", "closed-barbute",
  "cowled", "crested-helmet", "crowned-skull", "daemon-skull", "death-skull", "devil-mask",
  "diablo-skull", "dread-skull", "dwarf-face", "executioner-hood", "female-vampire", "goblin", "goblin-head",
  "golem-head", "half-dead", "hood", "horned-helm", "horned-reptile", "horned-skull", "imp-laugh",
  "iron-mask", "kenku-head", "mummy-head", "ninja-head", "ogre", "orc-head", "pig-face", "pirate-captain",
  "pirate-skull", "plague-doctor-profile", "pumpkin-mask", "totem-mask", "tribal-mask", "vampire-dracula",
  "visored-helm", "warlock-hood", "warlord-helmet", "witch-face",
  // Beasts and spirits, which hold no weapon.
  "bear-head", "boar", "evil-bat", "evil-bud", "frog", "gargoyle", "ghost", "haunting", "hyena-head", "imp",
  "minotaur", "rat", "rattlesnake", "raven", "scorpion", "shambling-zombie", "slime", "snake", "spider-face",
  "swamp-bat", "wasp-sting", "werewolf", "wolf-head",
] as const;

// biome-ignore format: a list of words reads best as a paragraph.
export const WEAPON_NAMES = [
  "barbed-spear", "battle-axe", "bone-mace", "broadsword", "crescent-staff", "crossbow", "drum",
  "fishing-net", "flail", "flanged-mace", "flying-flag", "hunting-horn", "meat-cleaver", "orb-wand",
  "plain-dagger", "pocket-bow", "poison-bottle", "reaper-scythe", "ringing-bell", "sacrificial-dagger",
  "sharp-axe", "skull-staff", "spade", "spear-feather", "spear-hook", "spell-book", "spiked-mace",
  "stone-axe", "sun", "torch", "trident", "two-handed-sword", "unlit-bomb", "voodoo-doll", "war-axe",
  "war-pick", "warhammer", "whip", "wolf-trap", "wood-club",
] as const;

// biome-ignore format: a list of words reads best as a paragraph.
export const ICON_NAMES = [
  // For the map.
  "all-seeing-eye", "anvil-impact", "bandit", "camping-tent", "castle", "cave-entrance", "church",
  "closed-barbute", "crested-helmet", "crowned-skull", "cultist", "dragon-head", "dread-skull",
  "dwarf-helmet", "elf-helmet", "elven-castle", "evil-bud", "evil-tower", "goblin", "greek-temple",
  "orc-head", "spartan-helmet", "spider-alt", "tavern-sign", "viking-helmet", "village", "visored-helm",
  "warlord-helmet", "watchtower", "white-tower", "windmill", "wolf-head", "wolf-howl",
  // For spells, perks, relics and emblems.
  "acorn", "anchor", "angel-wings", "arrow-cluster", "bleeding-heart", "body-swapping", "book-cover",
  "boot-stomp", "breastplate", "bullseye", "caltrops", "campfire", "candle-light", "cape", "checked-shield",
  "compass", "crossed-chains", "crossed-swords", "crown", "crown-of-thorns", "crystal-ball",
  "crystal-cluster", "cut-diamond", "domino-tiles", "drum", "eagle-emblem", "earth-crack", "fangs", "feather",
  "fire-ring", "fireball", "flying-flag", "focused-lightning", "gem-pendant", "grapple", "healing",
  "health-potion", "heart-plus", "holy-grail", "holy-water", "horseshoe", "hourglass", "hunting-horn",
  "ice-bolt", "jeweled-chalice", "knight-banner", "lantern-flame", "leather-boot", "lightning-helix",
  "linked-rings", "lion", "magic-shield", "magnet", "mailed-fist", "medal", "meteor-impact", "mirror-mirror",
  "moon", "muscle-up", "oak", "open-treasure-chest", "plant-seed", "poison-bottle", "poison-cloud", "quiver",
  "ringing-bell", "rune-stone", "salt-shaker", "scales", "scroll-unfurled", "shield-bash", "shield-reflect",
  "sickle", "skeleton-key", "small-fire", "snowflake-2", "spade", "spell-book", "spiked-shield", "sprint",
  "sprout", "spyglass", "stone-wall", "sun", "sunbeams", "swap-bag", "sword-spin", "teleport", "thorny-vine",
  "tornado", "treasure-map", "two-coins", "unlit-bomb", "vortex", "water-drop", "wax-seal", "wheat",
  "wind-slap", "wingfoot", "wolf-trap",
] as const;

export const BUILT_IN_THEMES: readonly string[] = ["modern", "legacy"];

export type HeadName = (typeof HEAD_NAMES)[number];
export type IconName = (typeof ICON_NAMES)[number];
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** The obstacles that have art of their own. */
export const MATERIAL_NAMES = ["snow", "ice", "rock", "stone", "crate", "wood", "glass", "metal"] as const;

export type MaterialName = (typeof MATERIAL_NAMES)[number];
