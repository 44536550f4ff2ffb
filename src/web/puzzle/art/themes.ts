import { PALETTE } from "../../../core/palette.ts";
import { lit, mix } from "../../art/colour.ts";

/** The built-in looks. Any other theme is `modern` with a pack's textures laid over it. */
export interface Theme {
  readonly name: string;
  /** Cut into facets, or polished and set in brass. */
  readonly gems: "cut" | "polished";
  readonly tiles: readonly [light: string, dark: string];
  readonly rim: readonly [top: string, bottom: string];
  readonly bed: string;
  readonly sky: readonly string[];
  readonly hills: readonly string[];
  /** From the farthest row to the nearest. */
  readonly pines: readonly string[];
  readonly mist: string;
  readonly fireflies: string;
  /** From their dark side to their shine. */
  readonly vines: readonly [shade: string, body: string, thorn: string, shine: string];
  readonly glow: string;
}

const MODERN: Theme = {
  name: "modern",
  gems: "cut",
  tiles: ["#202C47", "#182238"],
  rim: ["#34446A", PALETTE.panel],
  bed: "#080D18",
  sky: ["#101B3A", "#1B4660", "#2F7C80"],
  hills: ["#1D4A62", "#184256"],
  pines: ["#1F6068", "#164856", "#0F3140", "#081A26"],
  mist: "#4FC0A8",
  fireflies: "#9DFFD0",
  vines: ["#0C5A48", "#12855E", "#19C77F", "#3CF5A2"],
  glow: PALETTE.spreader,
};

const LEGACY: Theme = {
  name: "legacy",
  gems: "polished",
  tiles: ["#4A3323", "#3C281B"],
  rim: ["#8A5630", "#4E2C16"],
  bed: "#1A0F0A",
  sky: ["#2A1A45", "#8A3F58", "#F2A65A"],
  hills: ["#8A4558", "#6E3650"],
  pines: ["#7A3C48", "#582B40", "#381C32", "#1C0F20"],
  mist: "#FFB070",
  fireflies: "#FFE2A0",
  vines: MODERN.vines,
  glow: MODERN.glow,
};

export function themeNamed(name: string): Theme {
  return name === LEGACY.name ? LEGACY : MODERN;
}

/** The same forest, under a faction's blight. */
export function blightedTheme(theme: Theme, colour: string): Theme {
  const dusk = (strength: number) => mix("#0A0D20", colour, strength);
  return {
    ...theme,
    sky: [dusk(0.08), dusk(0.3), dusk(0.62)],
    hills: [dusk(0.31), dusk(0.25)],
    pines: [dusk(0.36), dusk(0.25), dusk(0.15), dusk(0.06)],
    mist: colour,
    fireflies: lit(colour, 0.6),
    vines: [dusk(0.35), dusk(0.6), colour, lit(colour, 0.4)],
    glow: colour,
  };
}
