import { type Point, pointAt } from "../core/grid.ts";
import { createRandom } from "../core/random.ts";
import { required } from "../core/required.ts";
import { formatMap, parseMap, SYMBOLS } from "../maps/notation.ts";
import { mapOf } from "../maps/terrain.ts";
import type { WorldNode } from "./components.ts";
import { NEUTRAL, PLAYER } from "./components.ts";
import { openRelations } from "./diplomacy/relations.ts";
import { addCommander, addFaction, addPlace, addThreat } from "./entities.ts";
import { renewSight } from "./fog/watch.ts";
import { bareWorld } from "./new-world.ts";
import { factionTypeOf, type WorldSetup } from "./setup.ts";
import { factionHolding } from "./sides.ts";
import { sowBlight } from "./systems/blight.ts";
import { commanderAt, isSeat, nodeAt, type World } from "./world.ts";

// Cells are split by spaces, and each may end in `@` for a commander:
//   , f : ^ % ~   terrain, as in maps        g          a tile of the faction whose name starts with G
//   G3  G5!       its threat, and its seat   H          the home town
//   +t  ?t        the player's and a neutral place of the type whose id starts with t
//   G3t           that place, captured

const CELL = /^(?:(?<faction>[A-Z])(?<intensity>\d+)(?<seat>!)?|(?<owner>[+?]))(?<place>[a-z])?$/;

const initial = (name: string): string => [...name][0]?.toLowerCase() ?? "";

function formatNode(world: World, node: WorldNode): string {
  const faction = factionHolding(world, node);
  const place = node.category === "threat" ? "" : initial(node.type);
  if (faction)
    return `${initial(faction.name).toUpperCase()}${node.intensity}${isSeat(world, node.id) ? "!" : place}`;
  if (node.id === world.home) return SYMBOLS.home;
  return `${node.owner === PLAYER ? "+" : "?"}${place}`;
}

export function formatWorld(world: World): string {
  const rows = formatMap(world.map)
    .split("\n")
    .map((row) => [...row]);
  for (const [index, { tiles }] of world.territories.entries()) {
    const letter = initial(required(world.factions[index], "faction").name);
    for (const [x, y] of tiles) rows[y]?.splice(x, 1, letter);
  }
  const cellAt = (ground: string, at: Point) => {
    const node = nodeAt(world, at);
    const cell = node ? formatNode(world, node) : ground;
    if (!commanderAt(world, at)) return cell;
    return cell === SYMBOLS.grassland ? "@" : `${cell}@`;
  };
  return rows
    .map((row, y) =>
      row
        .map((ground, x) => cellAt(ground, [x, y]).padEnd(3))
        .join(" ")
        .trimEnd(),
    )
    .join("\n");
}

function byInitial<Item>(items: readonly Item[], nameOf: (item: Item) => string, letter: string): Item {
  const item = items.find((candidate) => initial(nameOf(candidate)) === letter.toLowerCase());
  if (item === undefined) throw new Error(`"${letter}" starts none of: ${items.map(nameOf).join(", ")}.`);
  return item;
}

/** A faction comes into being at the first cell that names it, which is its first tile. */
function factionAt(world: World, letter: string, at: Point) {
  const { name } = byInitial(world.setup.factionTypes, (type) => type.name, letter);
  return world.factions.find((faction) => faction.name === name) ?? addFaction(world, name, at);
}

function addCell(world: World, cell: string, at: Point): void {
  if (/^[a-z]$/.test(cell)) {
    const { id } = factionAt(world, cell, at);
    const territory = world.territories.find((row) => row.id === id);
    if (territory && !territory.tiles.includes(at)) territory.tiles = [...territory.tiles, at];
    return;
  }
  const { faction: letter, intensity, seat, owner, place } = CELL.exec(cell)?.groups ?? {};
  const faction = letter === undefined ? undefined : factionAt(world, letter, at);
  if (place !== undefined) {
    const type = byInitial(world.setup.placeTypes, ({ id }) => id, place);
    const node = addPlace(world, owner === "+" ? PLAYER : NEUTRAL, type, at);
    if (faction) Object.assign(node, { owner: faction.id, intensity: Number(intensity) });
  } else if (faction) {
    const type = required(factionTypeOf(world.setup, faction.name).threatTypes[0], "type of threat");
    addThreat(world, faction.id, type, at, Number(intensity), seat !== undefined);
  } else {
    throw new Error(`Row ${at[1] + 1}, column ${at[0] + 1}: "${cell}" is not a cell.`);
  }
}

const TERRAIN = [
  SYMBOLS.grassland,
  SYMBOLS.forest,
  SYMBOLS.desert,
  SYMBOLS.mountain,
  SYMBOLS.swamp,
  SYMBOLS.sea,
];

/** A world at tick 0. Whatever is drawn stands on grassland; commanders have the starting squads. */
export function parseWorld(text: string, setup: WorldSetup, seed = 0): World {
  const rows = text
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(/\s+/));
  const bare = (cell: string) => cell.replace(/@$/, "") || SYMBOLS.grassland;
  const groundOf = (cell: string) => (TERRAIN.includes(bare(cell)) ? bare(cell) : SYMBOLS.grassland);
  const drawn = parseMap(rows.map((row) => row.map(groundOf).join("")).join("\n"));
  const map = mapOf(drawn, drawn.tiles);
  const cells = rows.flat();
  const home = cells.findIndex((cell) => bare(cell) === SYMBOLS.home);
  if (home < 0) throw new Error(`A world needs a home town: ${SYMBOLS.home}.`);
  const world = bareWorld(setup, map, pointAt(map, home), createRandom(seed));
  for (const [index, cell] of cells.entries()) {
    const at = pointAt(map, index);
    if (index !== home && !TERRAIN.includes(bare(cell))) addCell(world, bare(cell), at);
    if (cell.endsWith("@")) addCommander(world, at, setup.rules.start.squads);
  }
  openRelations(world);
  sowBlight(world, seed);
  renewSight(world);
  return world;
}
