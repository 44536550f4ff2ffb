import type { Emit } from "../../core/rules.ts";
import { BAND, sizeOf } from "../board/bits.ts";
import { type Board, cellsIn, matchedIn, STRUCK } from "../board/board.ts";
import type { PartyChange, PuzzleEvent } from "../events.ts";
import type { PuzzleState } from "../state.ts";
import { type Ally, type Condition, LEAST_HEALTH } from "./party.ts";
import { isSpent } from "./queries.ts";

/** Gives each ally a new health or charge, and tells of it if that changes anything. */
function change(
  state: PuzzleState,
  type: PartyChange["type"],
  next: (ally: Ally, now: Condition) => number,
  emit: Emit<PuzzleEvent> | undefined,
): void {
  const { party, setup } = state;
  if (!party) return;
  const figure = type === "charged" ? "charge" : "health";
  const changes = party.allies.map((now, index) => {
    const ally = setup.party?.allies[index];
    return ally ? next(ally, now) - now[figure] : 0;
  });
  if (changes.every((amount) => amount === 0)) return;
  const allies = party.allies.map(({ health, charge }, index) => {
    const amount = changes[index] ?? 0;
    return figure === "charge" ? { health, charge: charge + amount } : { health: health + amount, charge };
  });
  state.party = { allies, boostersUsed: party.boostersUsed };
  emit?.({ type, changes, party: state.party });
}

function aboutToGo(board: Board, colour: number): number {
  let count = 0;
  for (let band = 0; band < board.places; band += BAND) {
    count += sizeOf(cellsIn(board, colour, band) & (matchedIn(board, band) | cellsIn(board, STRUCK, band)));
  }
  return count;
}

/** Each gem that the coming wave takes charges the powers of its colour. */
export function chargeAllies(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): void {
  const charged = ({ power }: Ally, now: Condition) =>
    power && !isSpent(now)
      ? Math.min(power.charge, now.charge + aboutToGo(state.board, power.color))
      : now.charge;
  change(state, "charged", charged, emit);
}

export function healAllies(state: PuzzleState, matches: number, emit: Emit<PuzzleEvent> | undefined): void {
  const healing = matches * (state.setup.party?.healing ?? 0);
  if (healing === 0) return;
  change(state, "healed", ({ maxHealth }, { health }) => Math.min(maxHealth, health + healing), emit);
}

export function woundAllies(state: PuzzleState, cells: number, emit: Emit<PuzzleEvent> | undefined): void {
  const wound = cells * (state.setup.party?.wound ?? 0);
  change(state, "wounded", (_, { health }) => Math.max(LEAST_HEALTH, health - wound), emit);
}

export function countBooster(state: PuzzleState): void {
  const { party } = state;
  if (party) state.party = { allies: party.allies, boostersUsed: party.boostersUsed + 1 };
}
