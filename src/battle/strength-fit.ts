// Written by `npm run fit`: see docs/fitting.md.

/** How `winChance` weighs the two sides. */
export const STRENGTH_FIT = {
  /** The squads' strength that is a match for one of the mobs'. */
  evenOdds: 0.318,
  /** The odds are the ratio of strengths to this power. */
  steepness: 6.31,
  /** What each tile of range beyond the first adds to a mob. */
  range: 0.484,
  /** What each step of movement adds to a mob. */
  movement: 0.24,
  /** The health that a point of a mob's defense is worth. */
  defense: 1,
  /** The power to which the sparring worth of a mob's abilities counts. */
  mobAbilities: 0.617,
  /** The same, for the traits of a squad's role and units. */
  squadTraits: 0.558,
  /** The same, for abilities that every squad is given. */
  squadAbilities: 0.523,
  /** The waves' sum is divided by their number to this power. */
  waves: 0.527,
  /** What a boss wave counts for, against one that comes in its turn. */
  alongside: 0.986,
  /** The squads' sum is multiplied by their number to this power. */
  squads: 0.251,
  /** What full mana and every spell add. */
  mana: 0.347,
  /** The factor for defending a keep. */
  keep: 1.14,
};
