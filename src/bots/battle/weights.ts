// Written by `npm run fit`: see docs/fitting.md.

/** What the greedy bot cares about. */
export const WEIGHTS = {
  /** A mob, whatever its health. */
  mobAlive: 1.26,
  /** Each point of health that a mob takes in a round. */
  mobBlow: 0.298,
  /** A mob that attacks from afar. */
  mobRanged: 1.64,
  /** Each point of a mob's health. */
  mobHealth: 0.399,
  /** The square root of a mob's health. */
  mobRootOfHealth: 0.586,
  /** A squad, whatever its health. */
  squadAlive: 28.5,
  /** Each point of a squad's health. */
  squadHealth: 0.225,
  /** The square root of a squad's health. */
  squadRootOfHealth: 6.35,
  /** A battle won or lost as the round ends. */
  decided: 294,
  /** Each point of the banner's health. */
  bannerHealth: 0.127,
  /** The square root of the banner's health. */
  bannerRootOfHealth: 24.9,
  /** Statuses that change all that a fighter deals or takes next round. */
  statuses: 2.44,
  /** A mob that is marked to arrive after its wave has begun. */
  straggler: 6.13,
  /** Each point of mana. */
  mana: 2.83,
  /** How much cheaper the squads' wounds make mana. */
  distress: 1.87,
  /** Each point of damage that statuses add to attacks still to be made. */
  opening: 1.05,
  /** What the mobs' turn will do, against what is done already. */
  intents: 1.04,
  /** Each squad that has still to attack may yet stop an intent. */
  pendingSquad: 0.325,
  /** Standing in cover. */
  cover: 0.249,
  /** Each step between a squad and the banner. */
  stepFromBanner: 0.532,
  /** Each step between the mobs and a squad with nothing to hit. */
  stepFromMobs: 1.43,
  /** Each step between a squad and a wave that is only marked. */
  stepFromMarks: 0.361,
  /** Each point of damage that could reach a squad next round. */
  exposure: 0.364,
  /** Starting the next round on creep. */
  onCreep: 0.448,
  /** A move that will be missed. */
  rooted: 1.5,
  /** A mob that has its second phase still to come. */
  secondPhase: 14.7,
  /** Each point of a nest's health. */
  nestHealth: 0.225,
  /** Each tile of creep, for each round to come. */
  creepTile: 0.19,
  /** Each tile that a source spreads, for each round to come. */
  spreadTile: 2.17,
  /** Multiplies what creep costs while captives wait. */
  creepNearCaptives: 3.02,
  /** What the last round adds to all that the objective is worth. */
  haste: 11.5,
  /** A third of a nest that must be destroyed. */
  nestToBurn: 13.8,
  /** Each point of the leader's health, beyond a mob's. */
  leaderHealth: 2.31,
  /** A captive who is freed. */
  captiveFreed: 30.1,
  /** A captive who is not lost. */
  captiveAlive: 28.8,
  /** Each step of the wagon. */
  wagonStep: 14.9,
  /** Each step that a squad is out of range of the nests or the leader. */
  stepFromTarget: 1.42,
  /** Each step between a squad and its captive. */
  stepFromCaptive: 4.03,
  /** Each step that a squad is too far from the wagon to escort it. */
  stepFromWagon: 1.02,
  /** Each step between a squad and the way out. */
  stepFromExit: 3.72,
};
