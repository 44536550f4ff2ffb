// Written by `npm run fit`: see docs/fitting.md.

/** How `winChance` weighs the two sides. */
export const STRENGTH_FIT = {
  /** The squads' strength that is a match for one of the mobs'. */
  evenOdds: 0.305,
  /** The odds are the ratio of strengths to this power. */
  steepness: 5.2,
  /** The same, for an objective other than `hold`. */
  errandSteepness: 3.44,
  /** What each tile of range beyond the first adds to a mob. */
  range: 0.21,
  /** What each step of movement adds to a mob. */
  movement: 0.147,
  /** The health that a point of a mob's defense is worth. */
  defense: 5.62,
  /** The power to which the sparring worth of a mob's abilities counts. */
  mobAbilities: 0.289,
  /** The same, for the traits of a squad's role. */
  squadTraits: 0.0692,
  /** The same, for abilities that every squad is given. */
  squadAbilities: 0.326,
  /** The same, for leaders, followers, perks and relics. */
  gifts: 0.174,
  /** The power to which a squad's size counts, beyond its numbers. */
  units: 0.126,
  /** The same, for how many kinds of unit and perks it has, beyond what sparring shows. */
  kinds: 0.259,
  /** The waves' sum is divided by their number to this power. */
  waves: 0.0681,
  /** The same, for an objective other than `hold`. */
  passedWaves: 1.1,
  /** What a boss wave counts for, against one that comes in its turn. */
  alongside: 1,
  /** The power to which a wave's `ferocity` counts. */
  ferocity: 0.237,
  /** What a mob that is summoned every round adds to its summoner. */
  summons: 0.542,
  /** The factor for a mob with a second phase. */
  secondPhase: 1.21,
  /** What a nest adds by its creep. */
  creep: 0.799,
  /** What the deepest blight adds to that. */
  blight: 0.248,
  /** Each point of the health of a nest that must be destroyed. */
  nestHealth: 0.944,
  /** What a leader's own wave counts for. */
  leaderWave: 1.03,
  /** The same, for a boss in its arena. */
  bossWave: 1.5,
  /** What each point of a leader's health adds to that. */
  leaderHealth: 0.124,
  /** The power to which a tighter round limit counts. */
  rounds: 1.04,
  /** The factor for the objective `nests`. */
  nests: 0.994,
  /** The factor for `leader`. */
  leader: 0.815,
  /** The factor for `rescue`. */
  rescue: 1.77,
  /** The factor for `escort`. */
  escort: 1.74,
  /** The factor for `escape`. */
  escape: 0.936,
  /** The squads' sum is multiplied by their number to this power. */
  squads: 0.202,
  /** The same, for the number of roles among them. */
  roles: 0.0907,
  /** What spells add at full mana. */
  mana: 0.592,
  /** The factor for defending a keep. */
  keep: 1.08,
};
