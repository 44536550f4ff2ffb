import { PALETTE } from "../../core/palette.ts";
import type { Verdict } from "./verdicts.ts";

export const VERDICT_COLOURS: Readonly<Record<Verdict, string>> = {
  dominant: PALETTE.gold,
  unused: PALETTE.violet,
  dominated: PALETTE.bad,
  weak: PALETTE.mana,
  noisy: PALETTE.muted,
  fair: PALETTE.good,
};
