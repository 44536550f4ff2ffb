// Written by `npm run fit`: see docs/fitting.md.

/** How `winChance` weighs the two sides. */
export const STRENGTH_FIT = {
  /** The squads' strength that is a match for one of the mobs'. */
  evenOdds: 0.319,
  /** The odds are the ratio of strengths to this power. */
  steepness: 5.78,
  /** The same, for an objective other than `hold`. */
  errandSteepness: 3.3,
  /** What each tile of range beyond the first adds to a mob. */
  range: 0.239,
  /** What each step of movement adds to a mob. */
  movement: 0.118,
  /** The health that a point of a mob's defense is worth. */
  defense: 4.43,
  /** The power to which the sparring worth of a mob's abilities counts. */
  mobAbilities: 0.347,
  /** The same, for the traits of a squad's role. */
  squadTraits: 0.0777,
  /** The same, for abilities that every squad is given. */
  squadAbilities: 0.432,
  /** The same, for leaders, followers, perks and relics. */
  gifts: 0.171,
  /** The power to which a squad's size counts, beyond its numbers. */
  units: 0.14,
  /** The same, for how many kinds of unit and perks it has, beyond what sparring shows. */
  kinds: 0.265,
  /** The waves' sum is divided by their number to this power. */
  waves: 0.0954,
  /** The same, for an objective other than `hold`. */
  passedWaves: 1.07,
  /** What a boss wave counts for, against one that comes in its turn. */
  alongside: 1,
  /** The power to which a wave's `ferocity` counts. */
  ferocity: 0.266,
  /** What a mob that is summoned every round adds to its summoner. */
  summons: 0.445,
  /** The factor for a mob with a second phase. */
  secondPhase: 2.53,
  /** What a nest adds by its creep. */
  creep: 0.821,
  /** What the deepest blight adds to that. */
  blight: 0.238,
  /** Each point of the health of a nest that must be destroyed. */
  nestHealth: 0.989,
  /** What a leader's own wave counts for. */
  leaderWave: 1.3,
  /** The same, for a boss in its arena. */
  bossWave: 1.19,
  /** What each point of a leader's health adds to that. */
  leaderHealth: 0.14,
  /** The power to which a tighter round limit counts. */
  rounds: 0.993,
  /** The factor for the objective `nests`. */
  nests: 1.05,
  /** The factor for `leader`. */
  leader: 0.695,
  /** The factor for `rescue`. */
  rescue: 1.67,
  /** The factor for `escort`. */
  escort: 1.66,
  /** The factor for `escape`. */
  escape: 0.875,
  /** The squads' sum is multiplied by their number to this power. */
  squads: 0.262,
  /** The same, for the number of roles among them. */
  roles: 0.0549,
  /** What spells add at full mana. */
  mana: 0.522,
  /** The factor for defending a keep. */
  keep: 1.02,
};
