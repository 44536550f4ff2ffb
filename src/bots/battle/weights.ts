// Written by `npm run fit`: see docs/fitting.md.

/** What the greedy bot cares about. */
export const WEIGHTS = {
  /** A mob, whatever its health. */
  mobAlive: 2.25,
  /** Each point of health that a mob takes in a round. */
  mobBlow: 0.358,
  /** A mob that attacks from afar. */
  mobRanged: 1.24,
  /** Each point of a mob's health. */
  mobHealth: 0.93,
  /** The square root of a mob's health. */
  mobRootOfHealth: 0.693,
  /** A squad, whatever its health. */
  squadAlive: 33.4,
  /** Each point of a squad's health. */
  squadHealth: 0.152,
  /** The square root of a squad's health. */
  squadRootOfHealth: 3.69,
  /** A battle won or lost as the round ends. */
  decided: 226,
  /** Each point of the banner's health. */
  bannerHealth: 0.154,
  /** The square root of the banner's health. */
  bannerRootOfHealth: 24.9,
  /** Statuses that change all that a fighter deals or takes next round. */
  statuses: 4.09,
  /** A mob that is marked to arrive after its wave has begun. */
  straggler: 4.93,
  /** Each point of mana. */
  mana: 2.7,
  /** What the mobs' turn will do, against what is done already. */
  intents: 1.28,
  /** Each squad that has still to attack may yet stop an intent. */
  pendingSquad: 0.397,
  /** Standing in cover. */
  cover: 0.384,
  /** Each step between a squad and the banner. */
  stepFromBanner: 0.625,
  /** Each step between the mobs and a squad with nothing to hit. */
  stepFromMobs: 1.29,
  /** Each step between a squad and a wave that is only marked. */
  stepFromMarks: 0.378,
  /** Each point of damage that could reach a squad next round. */
  exposure: 0.329,
  nestHealth: 0.2,
  secondPhase: 12,
  creepTile: 0.2,
  spreadTile: 1.4,
  rooted: 2,
  onCreep: 0.5,
  haste: 10,
  nestToBurn: 15,
  leaderHealth: 2,
  captiveFreed: 25,
  captiveAlive: 25,
  wagonStep: 12,
  stepFromTarget: 2,
  stepFromCaptive: 3,
  stepFromWagon: 1,
  stepFromExit: 3,
  distress: 1.5,
  opening: 1,
  creepNearCaptives: 2,
};
