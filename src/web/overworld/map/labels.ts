import type { Point, Size } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawPill } from "../../art/lettering.ts";
import { isolated, type Pen, paintedCanvas } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import { describeAge } from "../fog/words.ts";
import type { Lens } from "./camera.ts";
import { placeLabels } from "./label-places.ts";
import type { Highlights, NodeToken } from "./scene.ts";

/** Farther out than this, only the home town, the seats and the selection are named. */
const LABELLED_ZOOM = 17;
export const LABEL_ROOM: Point = [340, 36];
const LONGEST_LABEL = 28;
const HOME_WIDTH = 40;
/** What a plate, with its border, adds to the size of its text. */
const PLATE_MARGIN: Size = { width: 16, height: 10 };

interface Plate {
  readonly picture: HTMLCanvasElement;
  /** In CSS pixels, without the shadow. */
  readonly size: Size;
}

interface PlacedLabel extends Plate {
  readonly box: Box;
  /** A warning, or that of the selected or hovered node: it lies over the tokens. */
  readonly raised: boolean;
}

function isLabelled(node: NodeToken, lens: Lens): boolean {
  if (node.kind === "threat") return node.seat || (node.age !== undefined && lens.zoom >= LABELLED_ZOOM);
  return lens.zoom >= LABELLED_ZOOM ? node.width > 30 || node.cutOff : node.width >= HOME_WIDTH;
}

function isCutOff(node: NodeToken): boolean {
  return node.kind === "place" && node.cutOff;
}

/** A remembered threat that would go unnamed bears only its age. */
function withAge(node: NodeToken, name: string, raised: boolean): string {
  if (node.kind !== "threat" || node.age === undefined) return name;
  return node.seat || raised ? `${name}, ${describeAge(node.age)}` : describeAge(node.age);
}

/** The names on one map, each painted once, and placed so that none covers another. */
export class MapLabels {
  readonly #plates = new Map<string, Plate>();

  place(
    lens: Lens,
    tokens: readonly { node: NodeToken; centre: Point; radius: number }[],
    { node: selected, hovered, nameless }: Highlights,
  ): PlacedLabel[] {
    const isRaised = ({ id }: NodeToken) => id === selected || id === hovered;
    const isStanding = (node: NodeToken) => !nameless && isLabelled(node, lens);
    // Warnings choose first. A name that only the pointer brings up comes last, so that it moves no other.
    const rankOf = (node: NodeToken) =>
      isStanding(node) ? Number(!isCutOff(node)) : 2 + Number(node.id !== selected);
    const labels = tokens
      .filter(({ node }) => isStanding(node) || isRaised(node))
      .sort((first, second) => rankOf(first.node) - rankOf(second.node))
      .map((token) => ({
        ...token,
        ...this.#plateOf(lens, token.node, isRaised(token.node)),
        raised: isRaised(token.node) || isCutOff(token.node),
      }));
    const usual = placeLabels(labels);
    const raised = labels.filter((label) => label.raised);
    const placed = raised.every((label) => usual.has(label))
      ? usual
      : placeLabels([...raised, ...labels.filter((label) => !label.raised)]);
    return [...placed].map(([label, box]) => ({ ...label, box }));
  }

  #plateOf({ zoom, density }: Lens, node: NodeToken, raised: boolean): Plate {
    const plain = node.kind === "place" && node.holder !== "foe";
    const border = isCutOff(node) ? PALETTE.bad : plain ? undefined : node.colour;
    const size = zoom < LABELLED_ZOOM || (node.kind === "threat" && node.age !== undefined) ? 11 : 13;
    const name = node.name.length > LONGEST_LABEL ? `${node.name.slice(0, LONGEST_LABEL - 1)}…` : node.name;
    const text = isCutOff(node) ? `${name}: cut off` : withAge(node, name, raised);
    const key = `${density} ${border} ${size} ${text}`;
    const known = this.#plates.get(key);
    if (known) return known;
    const room = Math.min(LABEL_ROOM[0], text.length * size + 30);
    let width = 0;
    const picture = paintedCanvas(room * density, LABEL_ROOM[1] * density, (pen) => {
      pen.scale(density, density);
      drawPill(pen, text, [room / 2, LABEL_ROOM[1] / 2], { size, border });
      width = pen.measureText(text).width;
    });
    const plate = {
      picture,
      size: { width: width + PLATE_MARGIN.width, height: size + PLATE_MARGIN.height },
    };
    this.#plates.set(key, plate);
    return plate;
  }
}

export function drawLabel(pen: Pen, { density }: Lens, { picture, box }: PlacedLabel): void {
  const [x, y] = [(box[0] + box[2] / 2) * density, (box[1] + box[3] / 2) * density];
  isolated(pen, () => {
    pen.resetTransform();
    pen.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
  });
}
