import type { ComponentChildren } from "preact";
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

function Entry({ name, text, children }: { name: string; text: string; children: ComponentChildren }) {
  return (
    <li class="row">
      {children}
      <div class="grow">
        <b>{name}</b>
        <p class="muted">{text}</p>
      </div>
    </li>
  );
}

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

interface LegendProps {
  setup: PuzzleSetup;
  look: Look;
  /** Leaves the arrows out where spreaders need the room. */
  brief?: boolean;
}

/** Explains what this level holds, and nothing that it does not. */
export function Legend({ setup, look, brief = false }: LegendProps) {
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
  const entry = (cell: Cell, name: string, text: string) => (
    <Entry key={name} name={name} text={text}>
      <CellPicture cell={cell} look={look} size={SIZE} />
    </Entry>
  );
  return (
    <ul class="puzzle-legend stack">
      {spreaderTypes.map((spreaderType) => (
        <Entry
          key={spreaderType.type}
          name={capitalised(kindLook(look, spreaderType.type).name)}
          text={explain(spreaderType)}
        >
          <TilePicture
            size={SIZE}
            of={look.key}
            draw={(pen) => drawKind(pen, kindLook(look, spreaderType.type))}
          />
        </Entry>
      ))}
      {holds("cure") &&
        entry({ kind: "cure" }, "Cure", `Match beside it to destroy spreaders within ${CURE_REACH} steps`)}
      {holds("immune") && (
        <Entry name="Immune cell" text="No spreader can take it">
          <TilePicture size={SIZE} of="immune" draw={drawImmune} />
        </Entry>
      )}
      {type !== undefined && (
        <>
          {entry({ kind: "spreader", type, grace: 2 }, "In grace", "Spreads when the count ends")}
          {entry({ kind: "spreader", type, grace: 0 }, "Ready", "Spreads after every move")}
          <Entry
            name="At risk"
            text="A move that destroys a spreader holds them all back; a booster does not"
          >
            <TilePicture size={SIZE} of="threatened" draw={drawThreatened} />
          </Entry>
          <Entry name="At risk if freed" text="Safe unless the move breaks or shifts what is there">
            <TilePicture size={SIZE} of="threatened if freed" draw={drawThreatenedIfFreed} />
          </Entry>
        </>
      )}
      {[...obstacles.values()].map(({ type, fullHits, hides }) => {
        const prize = hides && `. Hides a ${hides.kind === "colour" ? gemOf(hides.colour).name : hides.type}`;
        const text = `${fullHits > 1 ? "Each match beside it is a hit" : "A match beside it breaks it"}${prize ?? ""}`;
        return entry({ kind: "obstacle", type, hits: fullHits, fullHits }, capitalised(type), text);
      })}
      {(holds("collectible") || level.collectibleTarget > 0) &&
        entry(
          { kind: "collectible", type: level.collectibleType },
          capitalised(level.collectibleType),
          "Clear the gems under it",
        )}
      {(type === undefined || !brief) && (
        <>
          {entry(
            { kind: "arrow", arrow: "row" },
            "Arrow",
            "Made by four in a line. Press it to clear that line",
          )}
          {entry(
            { kind: "arrow", arrow: "four-way" },
            "Four-way arrow",
            "Made by five in a line, or by two lines that cross",
          )}
        </>
      )}
    </ul>
  );
}
