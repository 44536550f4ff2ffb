import type { Point } from "../core/grid.ts";
import { type Outcome, preview } from "../core/rules.ts";
import { type Changes, changesIn } from "./changes.ts";
import type { BattleEvent, DamageCause } from "./events.ts";
import { type Fighter, isNest } from "./fighter.ts";
import { type GoalProgress, goalProgress } from "./goals.ts";
import { type BattleState, battleRules } from "./rules.ts";
import { fighterWithId } from "./state.ts";

/** What one mob will do when the round ends. */
export interface Threat {
  readonly mob: Fighter;
  /** From 1. A mob that only advances has no place in the order. */
  readonly order: number | undefined;
  readonly deed: "strike" | "shoot" | "heal" | "advance" | "lostTarget" | "stopped";
  /** Where it attacks from, which a shove or a charge may have changed by then. */
  readonly from: Point | undefined;
  readonly at: Point | undefined;
  readonly victim: Fighter | undefined;
  readonly amount: number;
}

export interface Loss {
  readonly amount: number;
  readonly fatal: boolean;
  readonly causes: Readonly<Partial<Record<DamageCause, number>>>;
}

/** By fighter's id. */
export type Losses = ReadonlyMap<number, Loss>;

export interface Forecast {
  readonly threats: readonly Threat[];
  readonly losses: Losses;
  /** All else that happens before the next round starts. */
  readonly changes: Changes;
  readonly goal: GoalProgress | undefined;
  readonly outcome: Outcome | undefined;
}

export function lossesIn(events: readonly BattleEvent[]): Losses {
  const losses = new Map<number, Loss>();
  for (const event of events) {
    if (event.type !== "damaged" && event.type !== "mob_despawned") continue;
    const { amount = 0, causes = {} }: Partial<Loss> = losses.get(event.id) ?? {};
    if (event.type === "mob_despawned") losses.set(event.id, { amount, causes, fatal: true });
    else
      losses.set(event.id, {
        amount: amount + event.amount,
        causes: { ...causes, [event.cause]: (causes[event.cause] ?? 0) + event.amount },
        fatal: event.health === 0,
      });
  }
  return losses;
}

function threatOf(state: BattleState, mob: Fighter, events: readonly BattleEvent[]): Omit<Threat, "order"> {
  const idle = { mob, from: undefined, at: undefined, victim: undefined, amount: 0 };
  if (!mob.intent) return { ...idle, deed: "advance" };
  const deed = mob.intent.type;
  for (const [index, event] of events.entries()) {
    if (event.type === "intent_broken" && event.id === mob.id) return { ...idle, deed: "lostTarget" };
    if (deed === "heal" && event.type === "healed" && event.by === mob.id && event.id !== mob.id)
      return { ...idle, deed, at: event.at, victim: fighterWithId(state, event.id), amount: event.amount };
    if (event.type !== "attacked" || event.id !== mob.id) continue;
    const blow = events.slice(index + 1).find(({ type }) => type !== "trait_acted");
    const swing = { ...idle, deed, from: event.from, at: event.at };
    if (blow?.type !== "damaged" || blow.cause !== "attack") return swing;
    return { ...swing, victim: fighterWithId(state, blow.id), amount: blow.amount };
  }
  return { ...idle, deed: "stopped" };
}

/** What ending the round now would bring, read from the rules' own events. It tells nothing of the next round's moves. */
export function forecastOf(state: BattleState): Forecast {
  const { events, after } = preview(battleRules, state, { type: "end_round" });
  const nextRound = events.findIndex(({ type }) => type === "round_started");
  const closing = nextRound < 0 ? events : events.slice(0, nextRound);
  const intending = state.mobs.filter((mob) => mob.intent);
  return {
    threats: (state.outcome ? [] : state.mobs.filter((mob) => !isNest(mob))).map((mob) => ({
      ...threatOf(state, mob, closing),
      order: intending.indexOf(mob) + 1 || undefined,
    })),
    losses: lossesIn(events),
    changes: changesIn(closing),
    goal: goalProgress(after),
    outcome: state.outcome ? undefined : after.outcome,
  };
}
