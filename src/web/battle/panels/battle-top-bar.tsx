import hourglass from "virtual:icon/hourglass";
import coins from "virtual:icon/two-coins";
import { useMemo } from "preact/hooks";
import { fieldName } from "../../../battle/field/name.ts";
import { roundLimit } from "../../../battle/round.ts";
import { wavesToClear } from "../../../battle/siege/score.ts";
import type { BattleState } from "../../../battle/state.ts";
import { Icon } from "../../kit/icon.tsx";
import { TopBar } from "../../kit/top-bar.tsx";
import { landscapeOf } from "../field/landscapes.ts";

function Count({ name, value, of }: { name: string; value: number; of: number | undefined }) {
  return (
    <span class="battle-count">
      {name} {value}
      {of !== undefined && <small> of {of}</small>}{" "}
    </span>
  );
}

export function BattleTopBar({
  state,
  title,
  subtitle,
}: {
  state: BattleState;
  title: string;
  subtitle: string;
}) {
  const { setup, stages, round, loot, inCamp } = state;
  const marked = stages.indexOf("marked");
  const begun = stages.findLastIndex((stage) => stage === "started" || stage === "completed");
  const wave = state.mobs.length === 0 && marked >= 0 ? marked : Math.max(0, begun);
  const name = useMemo(() => fieldName(state), [state.board]);
  const site = name ? `${name}. ${subtitle}` : `${subtitle}, ${landscapeOf(state.board.map).place}`;
  return (
    <TopBar
      start={
        <div class="battle-site">
          <b class="one-line">{title}</b>
          <span class="one-line muted">{site}</span>
        </div>
      }
      title={
        <>
          <Count name="Wave" value={wave + 1} of={wavesToClear(state)} />
          {inCamp || round === 0 ? (
            <span class="battle-count">{inCamp ? "Camp" : "To arms"}</span>
          ) : (
            <Count name="Round" value={round} of={roundLimit(state)} />
          )}
        </>
      }
      end={
        <>
          {marked >= 0 && (
            <span class="battle-news row">
              <Icon outline={hourglass} size={22} />
              <span>
                Wave {marked + 1} arrives <b>next round</b>
              </span>
            </span>
          )}
          <b class="battle-gold row gold">
            <Icon outline={coins} />
            {setup.siege ? loot.gold : `+${loot.gold}`}
            <span class="unseen">{setup.siege ? " gold" : " gold looted"}</span>
          </b>
        </>
      }
    />
  );
}
