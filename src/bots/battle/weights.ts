/** What the greedy bot cares about. Found by an evolution strategy over hard encounters with all six factions. */
export const WEIGHTS = {
  mob: { alive: 2.4, damage: 0.5, ranged: 1.6, health: 0.69, rootOfHealth: 0.72 },
  squad: { alive: 26, health: 0.13, rootOfHealth: 4.3, weakened: 2.9 },
  banner: { fallen: 200, health: 0.14, rootOfHealth: 29 },
  remains: 3.8,
  mana: 2.3,
  intents: 1.3,
  /** Each squad that has still to attack may yet stop an intent. */
  pendingSquad: 0.43,
  cover: 0.34,
  stepFromBanner: 0.49,
  stepFromMobs: 1.2,
  stepFromMarks: 0.39,
  exposure: 0.34,
} as const;
