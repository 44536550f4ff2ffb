import { manhattan, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { PartyChange } from "../../../puzzle/events.ts";
import { reaches } from "../../../puzzle/party/power.ts";
import { alliesOf, isCharged } from "../../../puzzle/party/queries.ts";
import { lit } from "../../art/colour.ts";
import { arch, fading } from "../../art/easing.ts";
import { placed, radial } from "../../art/pen.ts";
import { rounded, shape } from "../../art/shapes.ts";
import { drawSquadFigure } from "../../figures/squad-figure.ts";
import { ring } from "../../kit/board/common-effects.ts";
import type { Effect } from "../../kit/board/effects.ts";
import { boardShape, centreOf } from "../art/frame.ts";
import { gemOf } from "../art/gems.ts";
import { FACE, TILE } from "../art/tile.ts";
import type { BoardPlayer } from "./board-player.ts";
import { beam } from "./effects.ts";

const LEAP_MS = 420;
const RIPPLE_MS_A_CELL = 45;

function flash(at: Point, colour: string): Effect {
  return (pen, progress) => {
    pen.globalAlpha = 0.55 * fading(progress, 0.15);
    placed(pen, centreOf(at), 1, () =>
      rounded(pen, FACE, 9, { fill: lit(colour, 0.6), stroke: colour, width: 6 }),
    );
  };
}

/** The board's edges flush. */
function flush(colour: string, board: Path2D): Effect {
  return (pen, progress, { width, height }) => {
    const reach = Math.max(width, height);
    pen.globalAlpha = fading(progress, 0.25);
    shape(pen, board, {
      fill: radial(pen, [width / 2, height / 2], reach * 0.25, reach * 0.62, `${colour}00`, `${colour}C0`),
    });
  };
}

/** The squad leaps onto the board, and its power ripples out from where it lands. */
export async function animatePower(player: BoardPlayer, index: number, at: Point): Promise<void> {
  const { role, power } = player.scene.setup.party?.allies[index] ?? {};
  if (!role || !power) return;
  const { colour } = gemOf(power.color);
  const [x, y] = centreOf(at);
  player.sound("spell");
  void player.play(LEAP_MS * 1.7, (pen, progress) => {
    const leapt = Math.min(1, progress * 1.7);
    pen.globalAlpha = Math.min(progress * 8, fading(progress, 0.75));
    const place: Point = [x + 150 * (1 - leapt), y + 14 - 110 * arch(leapt)];
    placed(pen, place, 2.8 - leapt, () => drawSquadFigure(pen, role));
  });
  await player.tween(LEAP_MS);
  player.sound(power.effect === "strike" ? "blast" : "wash");
  player.shake(power.effect === "strike" ? 14 : 6);
  if (power.area === "square" || power.area === "diamond")
    void player.play(520, ring(at, colour, (Math.min(power.reach, 4) + 1) * TILE));
  else void player.play(440, beam(at, power.area === "cross" ? "four-way" : power.area, player.board));
  const cells = player.scene.setup.level.layout.flatMap((row, down) =>
    row.flatMap(({ kind }, across): Point[] => (kind === "hole" ? [] : [[across, down]])),
  );
  await player.together(
    cells
      .filter((cell) => reaches(power, at, cell))
      .map((cell) => ({
        delay: manhattan(at, cell) * RIPPLE_MS_A_CELL,
        lasts: 1,
        begin: () => player.decorate(420, flash(cell, colour)),
      })),
  );
  player.say([at[0], Math.max(at[1] - 0.6, 0.7)], power.name, lit(colour, 0.5), 40);
}

/** The squads' cards show the figures. Only a wound holds the game up. */
export async function animatePartyChange(player: BoardPlayer, { type, changes, party }: PartyChange) {
  if (type === "wounded") {
    player.sound("hit");
    player.shake(10);
    player.decorate(650, flush(PALETTE.foe, boardShape(player.scene.setup.level)));
    await player.tween(420);
  } else if (type === "healed") {
    player.decorate(650, flush(PALETTE.health, boardShape(player.scene.setup.level)));
  } else if (
    alliesOf({ setup: player.scene.setup, party }).some((ally, index) => changes[index] && isCharged(ally))
  ) {
    player.sound("coin");
  }
}
