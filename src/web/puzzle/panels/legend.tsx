import { capitalised } from "../../../core/words.ts";
import type { Cell } from "../../../puzzle/cell.ts";
import { CURE_REACH } from "../../../puzzle/move/strike.ts";
import type { PuzzleSetup, SpreaderType } from "../../../puzzle/setup.ts";
import { typesInPlay } from "../../../puzzle/setup.ts";
import type { Pen } from "../../art/pen.ts";
import { CellPicture, TilePicture } from "../art/cell-picture.tsx";
import { gemOf } from "../art/gems.ts";
import type { Look } from "../art/look.ts";
import { drawWard, drawWardShield } from "../art/specials.ts";
import { drawKind, kindLook } from "../art/spreaders.ts";
import { drawThreatened, drawThreatenedIfFreed } from "../board/marks.ts";

const SIZE = 42;

const PATTERNS = {
  orthogonal: "Spreads to the cells beside it.",
  diagonal: "Spreads corner to corner.",
  knight: "Leaps like a chess knight.",
};

/** `picture` is a cell, or draws something that no cell holds. */
type Entry = readonly [picture: Cell | ((pen: Pen) => void), name: string, text: string];

const ARROWS: readonly Entry[] = [
  [{ kind: "arrow", arrow: "row" }, "Arrow", "Made by four in a line. Press it to clear that line"],
  [
    { kind: "arrow", arrow: "four-way" },
    "Four-way arrow",
    "Made by five in a line, or by two lines that cross",
  ],
];

/** A kind's own words, or failing those its pattern; and what its words cannot know, such as the gems' names. */
function explain({ kind }: SpreaderType): string {
  const prey = kind.onlyColors?.map((colour) => `${gemOf(colour).name}s`).join(", ");
  return [
    kind.description || PATTERNS[kind.pattern],
    !kind.description && kind.oneTarget && "Takes one cell at a time.",
    prey && `Takes only ${prey}.`,
    kind.mutation && "The square counts down to its change.",
  ]
    .filter(Boolean)
    .join(" ");
}

function drawImmune(pen: Pen): void {
  drawWard(pen);
  drawWardShield(pen);
}

function entriesOf(setup: PuzzleSetup, look: Look, brief: boolean): Entry[] {
  const { level } = setup;
  const spreaderTypes = typesInPlay(setup);
  const type = spreaderTypes[0]?.type;
  const holds = (kind: string) => level.layout.flat().some((cell) => cell.kind === kind);
  // The toughest of a type speaks for it, so that the legend never promises a break in one hit.
  const obstacles = new Map(
    setup.obstacles
      .flatMap((obstacle) => obstacle ?? [])
      .toSorted((first, second) => first.fullHits - second.fullHits)
      .map((obstacle) => [obstacle.type, obstacle]),
  );
  const entries = spreaderTypes.map((spreaderType): Entry => {
    const kind = kindLook(look, spreaderType.type);
    return [(pen) => drawKind(pen, kind), capitalised(kind.name), explain(spreaderType)];
  });
  if (holds("cure"))
    entries.push([
      { kind: "cure" },
      "Cure",
      `Match beside it to destroy spreaders within ${CURE_REACH} steps`,
    ]);
  if (holds("immune")) entries.push([drawImmune, "Immune cell", "No spreader can take it"]);
  if (type !== undefined)
    entries.push(
      [{ kind: "spreader", type, grace: 2 }, "In grace", "Spreads when the count ends"],
      [{ kind: "spreader", type, grace: 0 }, "Ready", "Spreads after every move"],
      [
        drawThreatened,
        "At risk",
        `A move that destroys a spreader holds them all back; a booster ${setup.party ? "or a power " : ""}does not`,
      ],
      [drawThreatenedIfFreed, "At risk if freed", "Safe unless the move breaks or shifts what is there"],
    );
  for (const { type, fullHits, hides } of obstacles.values()) {
    const prize = hides && `. Hides a ${hides.kind === "colour" ? gemOf(hides.colour).name : hides.type}`;
    const text = `${fullHits > 1 ? "Each match beside it is a hit" : "A match beside it breaks it"}${prize ?? ""}`;
    entries.push([{ kind: "obstacle", type, hits: fullHits, fullHits }, capitalised(type), text]);
  }
  const collected = { kind: "collectible", type: level.collectibleType } as const;
  if (holds("collectible") || level.collectibleTarget > 0)
    entries.push([collected, capitalised(collected.type), "Clear the gems under it"]);
  return type === undefined || !brief ? [...entries, ...ARROWS] : entries;
}

/** Explains what this level holds, and nothing else. `brief` leaves the arrows out where spreaders need the room. */
export function Legend({ setup, look, brief = false }: { setup: PuzzleSetup; look: Look; brief?: boolean }) {
  return (
    <ul class="puzzle-legend stack">
      {entriesOf(setup, look, brief).map(([picture, name, text], index) => (
        <li key={index} class="row">
          {typeof picture === "function" ? (
            <TilePicture size={SIZE} of={look.key + name} draw={picture} />
          ) : (
            <CellPicture size={SIZE} cell={picture} look={look} />
          )}
          <div class="grow">
            <b>{name}</b>
            <p class="muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
