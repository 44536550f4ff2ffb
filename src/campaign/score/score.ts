import { sumBy } from "../../core/numbers.ts";
import { counted } from "../../core/words.ts";
import type { Feats } from "../deeds/feats.ts";
import { isSameName } from "../ladder.ts";
import type { CampaignSetup } from "../setup.ts";

export interface ScorePart {
  readonly name: string;
  /** What earned it, or what it would have taken. */
  readonly reason: string;
  readonly points: number;
}

export interface Score {
  /** None where the content gives no points. */
  readonly parts: readonly ScorePart[];
  /** For the difficulty and the step of the ladder. */
  readonly times: number;
  readonly total: number;
}

const FULL_DOOM = 100;

/** Every part has a ceiling that is fixed when the island is drawn, and none grows by waiting or by fighting on. */
export function scoreOf({ content: { score: weights }, world }: CampaignSetup, feats: Feats): Score {
  const { conquest, turns, peakDoom } = feats;
  const part = (name: string, weight: number, reason: string, points: number): ScorePart[] =>
    weight > 0 ? [{ name, reason, points: Math.max(0, points) }] : [];
  const ofConquest: typeof part = (name, weight, reason, points) =>
    conquest ? part(name, weight, reason, points) : [];
  const { perThreat, perFaction, perTurnUnderPar, perDoomSpared, noLosses, perLoss } = weights;
  const par = weights.par[world.size.name];
  const [threats, factions] = [feats.firstThreatsGone, feats.factionsDefeated];
  const losses = `${counted(feats.squadsLost, "squad")} and ${counted(feats.placesLost, "place")} lost`;
  const parts = [
    part("Roots pulled", perThreat, `${threats} of the first threats`, perThreat * threats),
    part("Factions", perFaction, `${factions} defeated`, perFaction * factions),
    feats.factionsAllied > 0
      ? part("Allies", perFaction, `${feats.factionsAllied} won over`, perFaction * feats.factionsAllied)
      : [],
    conquest
      ? part("Conquest", weights.conquest, "The island is free", weights.conquest)
      : part("Conquest", weights.conquest, "A faction still stands", 0),
    ofConquest(
      "Speed",
      perTurnUnderPar,
      `${counted(turns, "turn")}, par ${par}`,
      perTurnUnderPar * (par - turns),
    ),
    ofConquest(
      "Land spared",
      perDoomSpared,
      `Doom peaked at ${peakDoom}`,
      perDoomSpared * (FULL_DOOM - peakDoom),
    ),
    ofConquest("Care", noLosses, losses, noLosses - perLoss * (feats.squadsLost + feats.placesLost)),
  ].flat();
  const listed = weights.difficulties.find(({ difficulty }) => isSameName(difficulty, world.difficulty.name));
  const times = Math.round(100 * ((listed?.times ?? 1) + weights.perStep * world.hardships.length)) / 100;
  return { parts, times, total: Math.round(times * sumBy(parts, ({ points }) => points)) };
}
