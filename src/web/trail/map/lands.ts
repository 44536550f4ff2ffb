import { PALETTE } from "../../../core/palette.ts";
import { required } from "../../../core/required.ts";
import type { PROP_ART } from "../../art/prop-art.ts";

interface Growth {
  readonly art: keyof typeof PROP_ART;
  readonly weight: number;
  readonly size: number;
  readonly colours: readonly string[];
}

export interface Land {
  readonly name: string;
  readonly ground: readonly [low: string, high: string];
  readonly road: string;
  /** Of the river at its far border. */
  readonly water: string;
  /** What stands in thickets, and what is strewn over the open ground between them. */
  readonly thick: readonly Growth[];
  readonly open: readonly Growth[];
  /** The share of the land that is thicket. */
  readonly cover: number;
}

function growth(art: Growth["art"], weight: number, size: number, ...colours: string[]): Growth {
  return { art, weight, size, colours };
}

const LANDS: readonly Land[] = [
  {
    name: "The Meadows",
    ground: ["#5E9F52", "#94BF62"],
    road: "#E8CF94",
    water: "#49B9BC",
    cover: 0.36,
    thick: [growth("oak", 8, 34, "#4E9A48", "#63AD4C", "#3F8A4C"), growth("oak", 1, 30, "#E9A6B8")],
    open: [
      growth("tuft", 6, 5, "#4E8C45"),
      growth("flower", 5, 1.5, "#FFF6D8", PALETTE.player, "#FFB3C8"),
      growth("rock", 0.3, 6, "#A5A7AE"),
    ],
  },
  {
    name: "The Deep Wood",
    ground: ["#2F6A42", "#4F9150"],
    road: "#CDB27A",
    water: "#3AA3B4",
    cover: 0.7,
    thick: [
      growth("pine", 7, 42, "#2C7A50", "#23694C", "#3A8A52"),
      growth("oak", 1, 34, "#D8963C", "#4E9A48"),
    ],
    open: [
      growth("tuft", 6, 5, "#6CAE5C"),
      growth("flower", 1, 1.6, "#FF7A66"),
      growth("rock", 0.6, 7, "#8E9A94"),
    ],
  },
  {
    name: "The Dunes",
    ground: ["#CF9A52", "#EDC87E"],
    road: "#FFF0C8",
    water: "#49B9BC",
    cover: 0.2,
    thick: [
      growth("crag", 2, 34, "#D98E52", "#C97C48"),
      growth("cactus", 3, 15, "#3F8A52"),
      growth("rock", 2, 10, "#C08850"),
    ],
    open: [
      growth("wave", 5, 8, "#B9823F"),
      growth("cactus", 0.6, 13, "#4E9A58"),
      growth("tuft", 1.2, 4, "#9A8A42"),
    ],
  },
  {
    name: "The High Pass",
    ground: ["#7E8270", "#B4B09C"],
    road: "#E6DCC0",
    water: "#6FC6E0",
    cover: 0.46,
    thick: [
      growth("peak", 3, 54, "#A9A79E", "#9C9CA0"),
      growth("crag", 2, 34, "#A39E8C"),
      growth("pine", 3, 28, "#2F6A56"),
    ],
    open: [
      growth("rock", 2, 6, "#9A9CA6"),
      growth("tuft", 4, 4, "#66785A"),
      growth("flower", 1, 1.4, "#FFFFFF"),
    ],
  },
  {
    name: "The Fens",
    ground: ["#3E5638", "#6A7C46"],
    road: "#B5A272",
    water: "#1FB584",
    cover: 0.42,
    thick: [
      growth("oak", 3, 32, "#4A6A44", "#5C6E3A"),
      growth("snag", 2, 28, ""),
      growth("reeds", 3, 10, "#9AAA58"),
    ],
    open: [
      growth("reeds", 5, 8, "#8FA254"),
      growth("wave", 3, 8, "#7FB8A8"),
      growth("grave", 0.4, 10, "#9A9CA6"),
    ],
  },
  {
    name: "The Blight",
    ground: ["#0B2C2C", "#1B5A48"],
    road: "#7E8C80",
    water: "#1FB584",
    cover: 0.45,
    thick: [
      growth("tendril", 4, 24, "#19C77F", "#12A06A"),
      growth("pine", 4, 38, "#1C3E48", "#2A3450"),
      growth("crag", 0.6, 32, "#4A4666"),
    ],
    open: [
      growth("spores", 3, 1.6, "#9DFFD0"),
      growth("tendril", 2, 11, "#12A06A"),
      growth("grave", 0.7, 10, "#7C8496"),
    ],
  },
];

/** A long trail goes round the lands again. */
export function landAt(place: number): Land {
  return required(LANDS[place % LANDS.length], "land");
}
