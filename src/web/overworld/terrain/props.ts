import { EIGHT_WAYS, neighbours, type Point } from "../../../core/grid.ts";
import { between, chance, createRandom, fraction, pick, type Random } from "../../../core/random.ts";
import { mix } from "../../art/colour.ts";
import { PROP_ART } from "../../art/prop-art.ts";
import { RUIN_ART } from "../blight/ruins.ts";
import type { BlightStyle, Look } from "../blight/styles.ts";
import { type Landscape, TILE } from "./landscape.ts";

export const ART = { ...PROP_ART, ...RUIN_ART };

/** A tree, a peak or a tuft. `foot` is in the art's units. */
export interface Prop {
  readonly kind: keyof typeof ART;
  readonly size: number;
  readonly colour: string;
  readonly foot: Point;
}

interface Plot {
  readonly landscape: Landscape;
  readonly tile: Point;
  readonly random: Random;
}

const PINES = ["#2F8F58", "#3C9C5A", "#2A7D55"];
const OAKS = ["#5DAA48", "#74B84A", "#5DAA48", "#E0A63A"];
const GROVE: readonly Point[] = [
  [-7, -4],
  [8, -3],
  [-8, 10],
  [7, 11],
];

/** What rises on the open ground of each blight, and how large. */
const RUINS: Readonly<Record<Look, readonly (readonly [Prop["kind"], number])[]>> = {
  veins: [
    ["tendril", 13],
    ["tendril", 10],
    ["eye", 15],
  ],
  bones: [
    ["grave", 9],
    ["cross", 13],
    ["ribs", 14],
    ["skull", 8],
  ],
  burrows: [
    ["toadstools", 13],
    ["toadstools", 10],
    ["den", 14],
  ],
  ash: [
    ["stump", 17],
    ["stump", 13],
    ["rag", 17],
  ],
  embers: [
    ["flame", 13],
    ["flame", 9],
    ["vent", 15],
  ],
  thorns: [
    ["briar", 18],
    ["briar", 13],
  ],
};

/** Somewhere within `spread` of the tile's middle, or of `shift` from it. */
function somewhere({ tile, random }: Plot, spread = 10, shift: Point = [0, 4]): Point {
  const stray = () => (fraction(random) * 2 - 1) * spread;
  return [(tile[0] + 0.5) * TILE + shift[0] + stray(), (tile[1] + 0.5) * TILE + shift[1] + stray() * 0.8];
}

function strewn(plot: Plot, count: number, kind: Prop["kind"], size: number, colour: string): Prop[] {
  return Array.from({ length: count }, () => ({ kind, size, colour, foot: somewhere(plot) }));
}

function forest(plot: Plot): Prop[] {
  const { landscape, random } = plot;
  return GROVE.filter(() => chance(random, 0.82)).map((shift): Prop => {
    const foot = somewhere(plot, 4, shift);
    return landscape.noise(foot[0] / 110, foot[1] / 110) > -0.2
      ? { kind: "pine", size: pick(random, [18, 21, 24]), colour: pick(random, PINES), foot }
      : { kind: "oak", size: pick(random, [17, 20]), colour: pick(random, OAKS), foot };
  });
}

/** Foothills at the edge of a range, and within it fewer and greater peaks, in staggered rows. */
function mountain(plot: Plot): Prop[] {
  const { landscape, tile, random } = plot;
  const around = neighbours(landscape, tile, EIGHT_WAYS).map(([x, y]) => landscape.groundAt(x, y));
  const depth = around.filter((ground) => ground === "mountain").length;
  const arid = depth < 3 && around.filter((ground) => ground === "desert").length > 3;
  const colour = arid ? "#D98F54" : "#BDB6AA";
  const peak = (height: number, spread: number, shift: Point): Prop => {
    const size = Math.round(height / 4) * 4;
    return { kind: size > 33 ? "peak" : "crag", size, colour, foot: somewhere(plot, spread, shift) };
  };
  const scree = () => peak(between(random, 11, 17), 3, [between(random, -11, 11), 13]);
  if (depth < EIGHT_WAYS.length) return [peak(20 + depth * 2 + between(random, -4, 5), 6, [0, 7]), scree()];
  if ((tile[0] + tile[1]) % 2 === 1) return [peak(between(random, 16, 28), 8, [0, 6])];
  const ridge = landscape.noise(tile[0] / 4, tile[1] / 4);
  return [peak(48 + ridge * 12 + between(random, -6, 6), 8, [0, 10])];
}

function grassland(plot: Plot): Prop[] {
  const luck = fraction(plot.random);
  if (luck < 0.07) return strewn(plot, 1, "oak", 15, "#5DAA48");
  if (luck < 0.1) return strewn(plot, 1, "rock", 3.5, "#9A9CA6");
  if (luck < 0.22) return strewn(plot, 1, "knoll", 13, "#C2DC7C");
  if (luck < 0.6) return strewn(plot, 2, "tuft", 3.6, "#4E8A3E99");
  return luck < 0.68 ? strewn(plot, 3, "flower", 1.2, "#FFF8DC") : [];
}

function sparse(plot: Plot, share: number, ...choices: Omit<Prop, "foot">[]): Prop[] {
  return chance(plot.random, share) ? [{ ...pick(plot.random, choices), foot: somewhere(plot) }] : [];
}

/** A forest is left standing dead, so that it can still be told from open ground. */
function blighted(plot: Plot, { look, colour }: BlightStyle): Prop[] {
  if (plot.landscape.groundAt(...plot.tile) === "forest" && chance(plot.random, 0.62))
    return forest(plot)
      .filter(() => chance(plot.random, 0.45))
      .map((tree) => ({ ...tree, kind: tree.kind === "pine" ? "deadPine" : "deadOak", colour }));
  const stone = mix("#C4BCD8", colour, 0.15);
  const ruins = RUINS[look].map(([kind, size]) => ({
    kind,
    size,
    colour: kind === "grave" ? stone : colour,
  }));
  return sparse(plot, 0.36, ...ruins);
}

function unspoiled(plot: Plot): Prop[] {
  const ground = plot.landscape.groundAt(...plot.tile);
  if (ground === "mountain") return mountain(plot);
  if (ground === "sea") return sparse(plot, 0.08, { kind: "wave", size: 8, colour: "#9FDBE830" });
  if (ground === "swamp") return strewn(plot, 1, "reeds", 7, "#9DB068");
  if (ground === "desert")
    return sparse(
      plot,
      0.25,
      { kind: "rock", size: 4, colour: "#C98E58" },
      { kind: "cactus", size: 12, colour: "#4C8A4A" },
    );
  return ground === "forest" ? forest(plot) : grassland(plot);
}

/** The coast is rounded off, so a tile's corners may be under water. */
function standsFirm(landscape: Landscape, { kind, foot }: Prop): boolean {
  if (kind === "wave" || kind === "peak" || kind === "crag") return true;
  return GROVE.every(
    ([x, y]) =>
      landscape.groundAt(Math.floor((foot[0] + x) / TILE), Math.floor((foot[1] + y - 3) / TILE)) !== "sea",
  );
}

/** What stands on the tiles of a landscape. A tile always gets the same, whichever picture asks. */
export class Props {
  readonly #landscape: Landscape;
  readonly #known = new Map<BlightStyle | undefined, Map<number, Prop[]>>();

  constructor(landscape: Landscape) {
    this.#landscape = landscape;
  }

  on(tile: Point, blight: BlightStyle | undefined): readonly Prop[] {
    const seed = tile[1] * 4099 + tile[0];
    const known = this.#known.get(blight) ?? new Map<number, Prop[]>();
    const props = known.get(seed) ?? this.#scatter(tile, seed, blight);
    this.#known.set(blight, known.set(seed, props));
    return props;
  }

  #scatter(tile: Point, seed: number, blight: BlightStyle | undefined): Prop[] {
    const plot: Plot = { landscape: this.#landscape, tile, random: createRandom(seed, "cosmetics") };
    const props = blight ? blighted(plot, blight) : unspoiled(plot);
    return props.filter((prop) => standsFirm(plot.landscape, prop));
  }
}
