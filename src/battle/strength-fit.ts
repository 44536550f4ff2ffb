// Written by `npm run fit`: see docs/fitting.md.

/** How `winChance` weighs the two sides. */
export const STRENGTH_FIT = {
  /** The squads' strength that is a match for one of the mobs'. */
  evenOdds: 0.341,
  /** The odds are the ratio of strengths to this power. */
  steepness: 3.86,
  /** The same, for an objective other than `hold`. */
  errandSteepness: 2.82,
  /** What each tile of range beyond the first adds to a mob. */
  range: 0.278,
  /** What each step of movement adds to a mob. */
  movement: 0.0825,
  /** The health that a point of a mob's defense is worth. */
  defense: 5.09,
  /** The power to which the sparring worth of a mob's abilities counts. */
  mobAbilities: 0.396,
  /** The same, for the traits of a squad's role and units. */
  squadTraits: 0.0838,
  /** The same, for relics and abilities that every squad is given. */
  squadAbilities: 0.644,
  /** The waves' sum is divided by their number to this power. */
  waves: 0.0833,
  /** The same, for an objective other than `hold`. */
  passedWaves: 1.05,
  /** What a boss wave counts for, against one that comes in its turn. */
  alongside: 1,
  /** The power to which a wave's `ferocity` counts. */
  ferocity: 0.279,
  /** What a mob that is summoned every round adds to its summoner. */
  summons: 0.385,
  /** The factor for a mob with a second phase. */
  secondPhase: 2.51,
  /** What a nest adds by its creep. */
  creep: 0.723,
  /** What the deepest blight adds to that. */
  blight: 0.288,
  /** Each point of the health of a nest that must be destroyed. */
  nestHealth: 1.06,
  /** What a leader's own wave counts for. */
  leaderWave: 1.04,
  /** The same, for a boss in its arena. */
  bossWave: 1.37,
  /** What each point of a leader's health adds to that. */
  leaderHealth: 0.114,
  /** The power to which a tighter round limit counts. */
  rounds: 1.39,
  /** The factor for the objective `nests`. */
  nests: 0.943,
  /** The factor for `leader`. */
  leader: 0.721,
  /** The factor for `rescue`. */
  rescue: 1.66,
  /** The factor for `escort`. */
  escort: 1.49,
  /** The factor for `escape`. */
  escape: 0.801,
  /** The squads' sum is multiplied by their number to this power. */
  squads: 0.59,
  /** What spells add at full mana. */
  mana: 0.599,
  /** The factor for defending a keep. */
  keep: 1.07,
};
