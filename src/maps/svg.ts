import { kindName, kindsOn, type ShownMap, SYMBOLS } from "./notation.ts";
import { type GameMap, type LandmarkKind, type Tile, tileCode } from "./terrain.ts";

const COLOURS: Readonly<Record<Tile | LandmarkKind, string>> = {
  floor: "#d9cfb4",
  wall: "#4a4652",
  cover: "#6f9a4a",
  pit: "#140d08",
  grassland: "#93c25c",
  forest: "#35783f",
  desert: "#edc878",
  mountain: "#9a93a3",
  swamp: "#41605a",
  sea: "#1b5c8c",
  home: "#ffd34d",
  town: "#ffffff",
  temple: "#bfe6ff",
  watchtower: "#e3dccb",
  guild_hall: "#ffb877",
  start: "#ff7a6b",
  banner: "#63e0f0",
  spawn: "#cfa8ff",
};

const INK = "#12182b";
/** In pixels: the longer side of the map's picture, near enough, and one entry of the legend. */
const PICTURE = 1000;
const ENTRY = { width: 125, height: 32 };

/** All the tiles of one kind as one path, a run of a row at a time, which keeps large maps small. */
function tilesPath({ width, height, tiles }: GameMap, tile: Tile): string {
  const code = tileCode(tile);
  const runs: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && tiles[y * width + x] === code) x++;
      if (x > first) runs.push(`M${first} ${y}h${x - first}v1H${first}z`);
    }
  }
  return `<path fill="${COLOURS[tile]}" d="${runs.join("")}"/>`;
}

function badge(kind: LandmarkKind, x: number, y: number, radius: number): string {
  return (
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${COLOURS[kind]}" stroke="${INK}"/>` +
    `<text x="${x}" y="${y}" font-size="${Math.round(radius * 1.3)}" font-weight="bold" text-anchor="middle" ` +
    `dominant-baseline="central" fill="${INK}">${SYMBOLS[kind]}</text>`
  );
}

function legendEntries(map: ShownMap): string[] {
  const { tiles, landmarks } = kindsOn(map);
  const label = (kind: Tile | LandmarkKind) =>
    `<text x="36" y="21" font-size="14" fill="#fff">${kindName(kind)}</text>`;
  return [
    ...tiles.map(
      (tile) =>
        `<rect x="9" y="7" width="18" height="18" fill="${COLOURS[tile]}" stroke="#fff"/>${label(tile)}`,
    ),
    ...landmarks.map((kind) => badge(kind, 18, 16, 10) + label(kind)),
  ];
}

/** A picture of the map and its landmarks, with a legend below. */
export function mapToSvg(map: ShownMap): string {
  const side = Math.max(1, Math.floor(PICTURE / Math.max(map.width, map.height)));
  const width = Math.max(map.width * side, ENTRY.width);
  const entries = legendEntries(map);
  const perRow = Math.floor(width / ENTRY.width);
  const entryTop = (place: number) => map.height * side + Math.floor(place / perRow) * ENTRY.height;
  const height = entryTop(entries.length - 1) + ENTRY.height;
  const radius = Math.max(10, Math.round(side / 3));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif">`,
    `<title>A map of ${map.width} by ${map.height} tiles</title>`,
    `<rect width="${width}" height="${height}" fill="${INK}"/>`,
    `<g transform="scale(${side})" shape-rendering="crispEdges">`,
    ...kindsOn(map).tiles.map((tile) => tilesPath(map, tile)),
    "</g>",
    ...(map.landmarks ?? []).map(({ kind, at: [x, y] }) =>
      badge(kind, (x + 0.5) * side, (y + 0.5) * side, radius),
    ),
    ...entries.map(
      (entry, place) =>
        `<g transform="translate(${(place % perRow) * ENTRY.width} ${entryTop(place)})">${entry}</g>`,
    ),
    "</svg>\n",
  ].join("\n");
}
