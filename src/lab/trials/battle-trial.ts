import { goalProgress } from "../../battle/goals.ts";
import { type BattleState, battleRules } from "../../battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../battle/skirmish.ts";
import { BATTLE_BOTS } from "../../bots/by-name.ts";
import { judgeBattle } from "../../bots/skill/judge-battle.ts";
import type { BattleJob } from "../job.ts";
import { botFor } from "../players/player.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";
import { gameTrial, type Observer, type Trial } from "./trial.ts";

/** A siege has no limit of its own, and two sides that cannot hurt each other would never end it. */
const MAX_ROUNDS = 1000;

function countingActionsAndGoal(state: BattleState, tally: Tally): Observer<unknown> {
  let actions = 0;
  return {
    played: () => actions++,
    ended() {
      addToSeries(tally, "actions", actions);
      const progress = goalProgress(state);
      if (!progress) return;
      addToTable(tally, "goalsSet", progress.goal.id);
      if (progress.reached && state.outcome) addToTable(tally, "goalsReached", progress.goal.id);
    },
  };
}

export function battleTrial({ content, skirmish, ...player }: BattleJob): Trial {
  return gameTrial({
    rules: battleRules,
    setup: skirmishSetup(content.army, content.battle, skirmishSchema.parse(skirmish)),
    bot: botFor(player, { rules: battleRules, bots: BATTLE_BOTS, judge: judgeBattle }),
    maxTurns: MAX_ROUNDS,
    observe: (state, tally) => ({
      ...countingActionsAndGoal(state, tally),
      emit(event) {
        if (event.type === "mob_spawned") {
          addToTable(tally, "spawnsByMob", event.kind);
          // A mob that never lands a blow is worth a row too.
          addToTable(tally, "damageByMob", event.kind, 0);
        } else if (event.type === "damaged" && event.side !== "mob" && event.mobKind !== undefined) {
          addToTable(tally, "damageByMob", event.mobKind, event.amount);
        }
      },
    }),
  });
}
