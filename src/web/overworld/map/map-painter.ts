import { type Point, samePoint } from "../../../core/grid.ts";
import { isolated, type Pen, paintedCanvas } from "../../art/pen.ts";
import { Sprites } from "../../art/sprites.ts";
import { drawLine, FrontPainter } from "../blight/marks.ts";
import { drawRuin, RUIN_RADIUS } from "../scenes/ruin-token.ts";
import { TILE } from "../terrain/landscape.ts";
import type { Viewport } from "../terrain/squares.ts";
import type { TerrainChunks } from "../terrain/terrain-chunks.ts";
import { drawDisputes, drawPact, drawQuestPin } from "./affairs.ts";
import { drawReach, drawTerritory } from "./areas.ts";
import { type Camera, Lens } from "./camera.ts";
import { drawCompass } from "./compass.ts";
import {
  drawCursor,
  drawRaid,
  drawRoute,
  drawScoutingMark,
  drawSelection,
  drawZone,
} from "./ground-marks.ts";
import { drawLabel, LABEL_ROOM, MapLabels } from "./labels.ts";
import { drawHost, HOST_EXTENT } from "./last-march.ts";
import type { CommanderToken, Highlights, Host, NodeToken, Scene } from "./scene.ts";
import {
  drawCommander,
  drawGrowthRing,
  drawPlace,
  drawThreatBadges,
  drawThreatBody,
  TOKEN_EXTENT,
  tokenRadius,
  tokenScale,
} from "./tokens.ts";

const GHOST_OPACITY = 0.7;

type Stamp = (key: string, draw: (sprite: Pen) => void) => void;

/** Where a token is shown and how far it reaches from there, in CSS pixels. */
export function footprint(lens: Lens, token: NodeToken | CommanderToken): { centre: Point; radius: number } {
  const scale = tokenScale(lens.zoom);
  const [x, y] = lens.show(token.at);
  const [across, down] = token.kind === "commander" ? token.aside : [0, 0];
  return { centre: [x + across * scale, y + down * scale], radius: tokenRadius(token) * scale };
}

function viewportOf({ origin, pixels, size, density }: Lens): Viewport {
  return {
    origin,
    pixels,
    width: Math.round(size.width * density),
    height: Math.round(size.height * density),
  };
}

/** Draws scenes on one map, and keeps its tokens and labels. It leaves the pen in CSS pixels. */
export class MapPainter {
  readonly #terrain: TerrainChunks;
  readonly #labels = new MapLabels();
  readonly #fronts = new FrontPainter();
  #sprites = new Sprites(1);
  #spriteDensity = 0;

  constructor(terrain: TerrainChunks) {
    this.#terrain = terrain;
  }

  /** From back to front: land with its fog, influence, reach, territory, hatching, lines, nodes, commanders, selection. */
  draw(pen: Pen, lens: Lens, scene: Scene, highlights: Highlights): void {
    this.#terrain.draw(pen, viewportOf(lens), scene.scenery);
    this.#drawOverLand(pen, lens, scene, highlights);
  }

  /** Makes the tokens, labels and outlines that a scene will need anywhere on the map, at this zoom. */
  rehearse(camera: Camera, density: number, scene: Scene, highlights: Highlights): void {
    const { width, height } = this.#terrain.map;
    const lens = new Lens(
      camera,
      { width: 2 * width * camera.zoom, height: 2 * height * camera.zoom },
      density,
    );
    paintedCanvas(1, 1, (pen) => this.#drawOverLand(pen, lens, scene, highlights));
  }

  #drawOverLand(pen: Pen, lens: Lens, scene: Scene, highlights: Highlights): void {
    const { node: selected, ghost, plannedLine } = highlights;
    pen.scale(lens.density, lens.density);
    const rose: Point = [-3, this.#terrain.map.height * 0.7];
    if (lens.sees(rose, 4 * lens.zoom)) drawCompass(pen, lens.show(rose), lens.zoom / TILE);

    for (const zone of scene.zones)
      if (highlights.allZones || zone.id === selected) drawZone(pen, lens, zone, zone.id === selected);
    if (highlights.reach) drawReach(pen, lens, highlights.reach, this.#terrain.stains, highlights);
    for (const territory of scene.territories) drawTerritory(pen, lens, territory);
    this.#fronts.draw(pen, lens, scene.fronts, highlights);
    drawDisputes(pen, lens, scene.affairs);
    for (const line of scene.lines) drawLine(pen, lens, line);
    if (plannedLine) drawLine(pen, lens, plannedLine, true);
    if (ghost && !plannedLine)
      drawZone(pen, lens, { ...ghost, at: ghost.token.at, colour: ghost.token.colour }, ghost.allowed);
    for (const route of highlights.routes ?? []) drawRoute(pen, lens, route);
    if (highlights.cursor) drawCursor(pen, lens, highlights.cursor);

    const nodes = scene.nodes.filter((node) => lens.sees(node.at, LABEL_ROOM[0] / 2));
    const labels = this.#labels.place(
      lens,
      nodes.map((node) => ({ node, ...footprint(lens, node) })),
      highlights,
    );
    for (const label of labels) if (!label.raised) drawLabel(pen, lens, label);
    for (const at of scene.affairs.ruins) this.#drawSign(pen, lens, at, [0, 0], "ruin", drawRuin);
    for (const node of nodes) this.#drawToken(pen, lens, node);
    const warnings = scene.raids.map((raid) =>
      drawRaid(pen, lens, raid, (host, at) => this.#drawHost(pen, lens, host, at)),
    );
    for (const chosen of [false, true])
      for (const commander of scene.commanders)
        if ((commander.id === highlights.commander) === chosen) this.#drawToken(pen, lens, commander, chosen);
    for (const node of nodes) {
      const { centre, radius } = footprint(lens, node);
      if (node.id === selected) drawSelection(pen, centre, radius * (node.kind === "place" ? 1.3 : 1) + 7);
    }
    if (highlights.spot)
      drawSelection(pen, lens.show(highlights.spot), RUIN_RADIUS * tokenScale(lens.zoom) + 9);
    this.#drawAffairs(pen, lens, scene);
    for (const label of labels) if (label.raised) drawLabel(pen, lens, label);
    for (const warn of warnings) warn();
    for (const route of highlights.routes ?? []) if (route.scouts) drawScoutingMark(pen, lens, route);
    if (ghost)
      isolated(pen, () => {
        pen.globalAlpha = ghost.allowed ? 0.9 : 0.45;
        this.#drawToken(pen, lens, ghost.token);
      });
  }

  /** Hands `draw` a way to stamp cached pictures, each within a square `extent` wide, at the tokens' scale. */
  #stamping(pen: Pen, lens: Lens, [x, y]: Point, extent: number, draw: (stamp: Stamp) => void): void {
    const density = tokenScale(lens.zoom) * lens.density;
    if (this.#spriteDensity !== density) {
      this.#spriteDensity = density;
      this.#sprites = new Sprites(density);
    }
    // An even number of pixels, on a pixel's corner, is copied without blurring.
    const pixels = 2 * Math.ceil((extent * density) / 2);
    isolated(pen, () => {
      pen.setTransform(density, 0, 0, density, Math.round(x * lens.density), Math.round(y * lens.density));
      draw((key, paint) => this.#sprites.stamp(pen, key, [0, 0], (pixels - 1e-6) / density, paint));
    });
  }

  /** Stamps a picture over a tile, `aside` by token pixels. */
  #drawSign(pen: Pen, lens: Lens, at: Point, aside: Point, key: string, draw: (sprite: Pen) => void): void {
    if (!lens.sees(at, TOKEN_EXTENT)) return;
    const [[x, y], scale] = [lens.show(at), tokenScale(lens.zoom)];
    this.#stamping(pen, lens, [x + aside[0] * scale, y + aside[1] * scale], TOKEN_EXTENT, (stamp) =>
      stamp(key, draw),
    );
  }

  /** Pacts and quests sit on the shoulders of the tokens that they are about. */
  #drawAffairs(pen: Pen, lens: Lens, { affairs, nodes }: Scene): void {
    const shoulder = (at: Point) => {
      const node = nodes.find((token) => samePoint(token.at, at));
      return node ? tokenRadius(node) * 0.8 : 0;
    };
    for (const { at, pact } of affairs.pacts)
      this.#drawSign(pen, lens, at, [-shoulder(at), -shoulder(at)], pact, (sprite) => drawPact(sprite, pact));
    for (const at of affairs.quests)
      this.#drawSign(pen, lens, at, [shoulder(at), 4 - shoulder(at)], "quest", drawQuestPin);
  }

  #drawHost(pen: Pen, lens: Lens, host: Host, at: Point): void {
    this.#stamping(pen, lens, at, HOST_EXTENT, (stamp) =>
      stamp(`host ${host.icon} ${host.colour}`, (sprite) => drawHost(sprite, host)),
    );
  }

  #drawToken(pen: Pen, lens: Lens, token: NodeToken | CommanderToken, selected = false): void {
    const look = JSON.stringify({ ...token, id: 0, at: 0, name: 0, aside: 0, progress: 0, selected });
    this.#stamping(pen, lens, footprint(lens, token).centre, TOKEN_EXTENT, (stamp) => {
      if (token.kind === "commander") return stamp(look, (sprite) => drawCommander(sprite, token, selected));
      if (token.kind === "place") return stamp(look, (sprite) => drawPlace(sprite, token));
      isolated(pen, () => {
        if (token.age !== undefined) pen.globalAlpha = GHOST_OPACITY;
        stamp(`${token.icon} ${token.colour} ${token.menace}`, (sprite) => drawThreatBody(sprite, token));
        drawGrowthRing(pen, token);
      });
      stamp(look, (sprite) => drawThreatBadges(sprite, token));
    });
  }
}
