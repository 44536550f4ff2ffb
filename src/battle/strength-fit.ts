// Written by `npm run fit`: see docs/fitting.md.

/** How `winChance` weighs the two sides. */
export const STRENGTH_FIT = {
  /** The squads' strength that is a match for one of the mobs'. */
  evenOdds: 0.275,
  /** The odds are the ratio of strengths to this power. */
  steepness: 7.32,
  /** The same, for an objective other than `hold`. */
  errandSteepness: 4.22,
  /** What each tile of range beyond the first adds to a mob. */
  range: 0.426,
  /** What each step of movement adds to a mob. */
  movement: 0.0743,
  /** The health that a point of a mob's defense is worth. */
  defense: 5.36,
  /** The power to which the sparring worth of a mob's abilities counts. */
  mobAbilities: 0.406,
  /** The same, for the traits of a squad's role and units. */
  squadTraits: 0.0469,
  /** The same, for abilities that every squad is given. */
  squadAbilities: 0.52,
  /** The waves' sum is divided by their number to this power. */
  waves: 0.256,
  /** The same, for an objective other than `hold`. */
  passedWaves: 1.06,
  /** What a boss wave counts for, against one that comes in its turn. */
  alongside: 1,
  /** The power to which a wave's `ferocity` counts. */
  ferocity: 0.5,
  /** What a mob that is summoned every round adds to its summoner. */
  summons: 0.294,
  /** The factor for a mob with a second phase. */
  secondPhase: 1.84,
  /** What a nest adds by its creep. */
  creep: 1.6,
  /** What the deepest blight adds to that. */
  blight: 0.257,
  /** Each point of the health of a nest that must be destroyed. */
  nestHealth: 0.526,
  /** What a leader's own wave counts for. */
  leaderWave: 1.32,
  /** The same, for a boss in its arena. */
  bossWave: 1.46,
  /** The power to which a tighter round limit counts. */
  leaderHealth: 0.1,
  rounds: 0.194,
  /** The factor for the objective `nests`. */
  nests: 0.685,
  /** The factor for `leader`. */
  leader: 0.578,
  /** The factor for `rescue`. */
  rescue: 1.66,
  /** The factor for `escort`. */
  escort: 1.93,
  /** The factor for `escape`. */
  escape: 0.969,
  /** The squads' sum is multiplied by their number to this power. */
  squads: 0.127,
  /** What full mana and every spell add. */
  mana: 0.406,
  /** The factor for defending a keep. */
  keep: 1.06,
};
