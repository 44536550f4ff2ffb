import "./siege.css";
import { useEffect, useState } from "preact/hooks";
import { siegeScore } from "../../../battle/siege/score.ts";
import { bestSiege, withSiege } from "../../../history/record/book.ts";
import { useApp } from "../../app/context.ts";
import type { BattleSession } from "../../play/session.ts";
import { formatScore } from "../../records/words.ts";

/** A finished siege's score. Only one that was begun on the title screen can be a best. */
export function SiegeScore({ session: { controller, content, origin } }: { session: BattleSession }) {
  const { records } = useApp();
  const state = controller.state.value;
  const { faction } = state.setup;
  const score = siegeScore(state);
  const [best = 0] = useState(() => bestSiege(records.book(content.pack), faction));
  const isBest = origin === "title" && score > best;
  useEffect(() => {
    if (isBest) void records.change(content.pack, (book) => withSiege(book, faction, score));
  }, [isBest]);
  return (
    <p class="siege-score">
      <b class="gold">{formatScore(score)}</b>
      {isBest ? `A new best against ${faction}` : best > 0 ? `Your best is ${formatScore(best)}` : "Score"}
    </p>
  );
}
