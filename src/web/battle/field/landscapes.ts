import type { Point } from "../../../core/grid.ts";
import type { BattleMap } from "../../../maps/battle-map.ts";
import type { Biome } from "../../../maps/terrain.ts";
import type { Pen } from "../../art/pen.ts";
import { drawOak, drawPine, drawRock } from "../../art/scenery.ts";
import { drawBales, drawBoulders, drawCrates, drawLogs, drawReeds, drawUrns } from "./cover.ts";
import { drawCactus, drawCrag, drawCrystals, drawDeadTree, drawPillar, drawStalagmite } from "./growth.ts";

/** Something that stands around the board. */
export interface Growth {
  readonly draw: (pen: Pen, foot: Point, height: number, colour: string) => void;
  readonly colours: readonly string[];
  readonly weight: number;
}

export interface Landscape {
  readonly place: string;
  readonly ground: readonly [dark: string, light: string];
  readonly trail: string;
  readonly beyond: string;
  readonly sunlight: string;
  /** What is scattered over the floor. */
  readonly litter: "grass" | "grit" | "puddles" | "flagstones";
  readonly tuft: string;
  readonly wall: "masonry" | "crag";
  readonly stone: string;
  readonly moss?: string;
  readonly earth: string;
  readonly cover: (pen: Pen) => void;
  readonly tall: readonly Growth[];
  readonly low: readonly Growth[];
  /** The share of the places around the board where something stands. */
  readonly thickness: number;
}

function growth(draw: Growth["draw"], weight: number, ...colours: string[]): Growth {
  return { draw, weight, colours };
}

const boulder: Growth["draw"] = (pen, foot, height, colour) => drawRock(pen, foot, height * 0.38, colour);

const LANDSCAPES: Record<Biome | "cavern" | "rooms", Landscape> = {
  forest: {
    place: "forest clearing",
    ground: ["#6FA250", "#9DBF62"],
    trail: "#C4AA72",
    beyond: "#1F4A3A",
    sunlight: "#FFF0B0",
    litter: "grass",
    tuft: "#4C843E",
    wall: "masonry",
    stone: "#9B9DA8",
    moss: "#4E9448",
    earth: "#96703F",
    cover: drawLogs,
    tall: [
      growth(drawPine, 7, "#2F8F58", "#3C9C5A", "#2A7D55"),
      growth(drawOak, 3, "#5DAA48", "#4E9E4A", "#D99A36"),
    ],
    low: [growth(drawOak, 3, "#468F4A", "#3A7F48"), growth(boulder, 1, "#7F8A8C")],
    thickness: 1,
  },
  grassland: {
    place: "open meadow",
    ground: ["#7DAE52", "#B2CB6A"],
    trail: "#D2B97E",
    beyond: "#4A8546",
    sunlight: "#FFF6C0",
    litter: "grass",
    tuft: "#5A9140",
    wall: "masonry",
    stone: "#ABA79C",
    moss: "#62A24A",
    earth: "#96703F",
    cover: drawBales,
    tall: [growth(drawOak, 6, "#6DB84C", "#58A84A", "#8FC04E", "#E0AC42"), growth(boulder, 1, "#A3A59E")],
    low: [growth(drawOak, 5, "#5FA64A", "#7AB54E", "#C9B24A"), growth(boulder, 1, "#9A9C96")],
    thickness: 0.55,
  },
  desert: {
    place: "desert ruins",
    ground: ["#D3A05A", "#EBCB88"],
    trail: "#BC8850",
    beyond: "#A86C3C",
    sunlight: "#FFF4CC",
    litter: "grit",
    tuft: "#94873E",
    wall: "masonry",
    stone: "#CE9560",
    earth: "#B67C42",
    cover: drawUrns,
    tall: [growth(drawCrag, 4, "#D08A50", "#C27646", "#DDA262"), growth(drawCactus, 3, "#5E9E58", "#74A856")],
    low: [growth(boulder, 4, "#C89460", "#B67C4E"), growth(drawCactus, 1, "#6AA45A")],
    thickness: 0.5,
  },
  mountain: {
    place: "mountain pass",
    ground: ["#878C72", "#B0AE90"],
    trail: "#C2B79C",
    beyond: "#474F5E",
    sunlight: "#EAF4FF",
    litter: "grit",
    tuft: "#5E7A4A",
    wall: "crag",
    stone: "#8B92A6",
    moss: "#F2F7FF",
    earth: "#7C7468",
    cover: drawLogs,
    tall: [growth(drawCrag, 5, "#9098AC", "#A2A4AE", "#7E879E"), growth(drawPine, 3, "#2F7A5C", "#3A8862")],
    low: [growth(boulder, 4, "#8E93A0", "#A0A09C"), growth(drawPine, 1, "#3A8862")],
    thickness: 0.9,
  },
  swamp: {
    place: "sunken marsh",
    ground: ["#586F42", "#879455"],
    trail: "#6E6242",
    beyond: "#1C3C3C",
    sunlight: "#CFF0C8",
    litter: "puddles",
    tuft: "#39552F",
    wall: "masonry",
    stone: "#7C8A82",
    moss: "#5E8F3C",
    earth: "#5E5232",
    cover: drawReeds,
    tall: [
      growth(drawDeadTree, 4, "#6E6450", "#5A5648"),
      growth(drawOak, 4, "#4A7444", "#5C7C3E", "#3A6A52"),
    ],
    low: [growth(drawOak, 3, "#50783E", "#6A8440"), growth(boulder, 1, "#66756C")],
    thickness: 0.85,
  },
  cavern: {
    place: "deep cavern",
    ground: ["#7E7478", "#A89A8E"],
    trail: "#B8A488",
    beyond: "#1C1A30",
    sunlight: "#9FE4FF",
    litter: "grit",
    tuft: "#4FA5A0",
    wall: "crag",
    stone: "#4E4C6C",
    earth: "#6A5A58",
    cover: drawBoulders,
    tall: [
      growth(drawStalagmite, 6, "#6A6488", "#5A5A7C", "#786C86"),
      growth(drawCrag, 4, "#555070", "#4A4A68"),
      growth(drawCrystals, 1, "#5FD8F0", "#B57BFF"),
    ],
    low: [growth(boulder, 6, "#66627C", "#585672"), growth(drawCrystals, 1, "#5FD8F0", "#B57BFF")],
    thickness: 0.95,
  },
  rooms: {
    place: "ruined halls",
    ground: ["#857C74", "#A89C88"],
    trail: "#94806A",
    beyond: "#262638",
    sunlight: "#FFC878",
    litter: "flagstones",
    tuft: "#5C7A48",
    wall: "masonry",
    stone: "#737A94",
    earth: "#6C625C",
    cover: drawCrates,
    tall: [growth(drawPillar, 5, "#8C90A6", "#7C8098"), growth(boulder, 2, "#666A82")],
    low: [growth(boulder, 1, "#747890", "#62667E")],
    thickness: 0.55,
  },
};

export function landscapeOf({ generator, biome }: BattleMap): Landscape {
  if (generator === "tactical_biome") return LANDSCAPES[biome];
  return generator === "cavern" ? LANDSCAPES.cavern : LANDSCAPES.rooms;
}
