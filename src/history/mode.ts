import type { BattleAction } from "../battle/actions.ts";
import type { BattleEvent } from "../battle/events.ts";
import { battleRules } from "../battle/rules.ts";
import { skirmishSetup } from "../battle/skirmish.ts";
import type { BattleState } from "../battle/state.ts";
import { isUndoable } from "../campaign/actions.ts";
import type { ChronicleEvent } from "../campaign/chronicle/events.ts";
import { recordedEvent } from "../campaign/chronicle/known.ts";
import { hasScouted } from "../campaign/finality.ts";
import {
  type CampaignAction,
  type CampaignEvent,
  type CampaignState,
  campaignRules,
} from "../campaign/rules.ts";
import { campaignSetup } from "../campaign/setup.ts";
import type { Pack } from "../content/pack.ts";
import { hashJson } from "../core/hash.ts";
import type { Json } from "../core/json.ts";
import { required } from "../core/required.ts";
import type { Rules } from "../core/rules.ts";
import { withoutFog } from "../overworld/fog/view.ts";
import type { PuzzleAction } from "../puzzle/actions.ts";
import type { PuzzleEvent } from "../puzzle/events.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import { puzzleSetup } from "../puzzle/setup.ts";
import type { PuzzleState } from "../puzzle/state.ts";
import { battlePosition } from "./positions/battle.ts";
import { campaignPosition } from "./positions/campaign.ts";
import { puzzlePosition } from "./positions/puzzle.ts";
import type { Scenario, ScenarioOf } from "./scenario.ts";

/** A scenario made ready to play: its rules bound to its setup, and what its history keeps. */
export interface Mode<State, Action, Event> {
  readonly pack: Pack;
  readonly scenario: Scenario;
  readonly rules: Rules<never, State, Action, Event>;
  start(seed: number): State;
  restore(json: unknown): State;
  /**
   * The hash that a replay records after each action. It is of a list of facts that never changes, whatever
   * shape the state takes: a later mechanic may add a fact only where its content is present.
   */
  fingerprint(state: State): string;
  /** How many times a game may be taken back. */
  readonly undos: number;
  /** An action that is not undoable also makes final all before it. */
  undoable(action: Action, events: readonly Event[]): boolean;
  /** The state with its fog of war lifted, in a game that has one. */
  withoutFog?(state: State): State;
  chronicle?(event: Event, state: State): ChronicleEvent | undefined;
}

/** Undo shows the refill to come, so it is rationed. */
const PUZZLE_UNDOS = 3;

function bound<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  position: (state: State) => Json,
) {
  return {
    fingerprint: (state: State) => hashJson(position(state)),
    rules,
    start: (seed: number) => rules.start(setup, seed),
    restore: (json: unknown) => rules.restore(json, setup),
    undos: Number.POSITIVE_INFINITY,
  };
}

function withinRound(action: BattleAction): boolean {
  return action.type !== "end_round" && action.type !== "break_camp";
}

export function puzzleMode(
  pack: Pack,
  scenario: ScenarioOf<"puzzle">,
): Mode<PuzzleState, PuzzleAction, PuzzleEvent> {
  const level = pack.levels.find(({ name }) => name === scenario.level);
  return {
    ...bound(
      puzzleRules,
      puzzleSetup(required(level, `level ${scenario.level}`), pack.spreaders),
      puzzlePosition,
    ),
    pack,
    scenario,
    undos: PUZZLE_UNDOS,
    // A booster has been paid for outside the game.
    undoable: (action) => action.type === "swap" || action.type === "tap",
  };
}

export function battleMode(
  pack: Pack,
  scenario: ScenarioOf<"battle">,
): Mode<BattleState, BattleAction, BattleEvent> {
  const setup = skirmishSetup(pack.army, pack.battle, scenario.skirmish);
  return { ...bound(battleRules, setup, battlePosition), pack, scenario, undoable: withinRound };
}

export function campaignMode(
  pack: Pack,
  scenario: ScenarioOf<"campaign">,
): Mode<CampaignState, CampaignAction, CampaignEvent> {
  const setup = campaignSetup(pack, scenario.options);
  return {
    ...bound(campaignRules, setup, campaignPosition),
    ...(setup.world.fog.enabled && { withoutFog: (state) => ({ ...state, world: withoutFog(state.world) }) }),
    pack,
    scenario,
    undoable: (action, events) =>
      action.type === "battle"
        ? withinRound(action.action) && events.every((event) => event.type === "battle")
        : isUndoable(action) && !hasScouted(events),
    chronicle: recordedEvent,
  };
}

/** For work that is the same whatever the kind of game. */
export function withMode<Result>(
  pack: Pack,
  scenario: Scenario,
  use: <State, Action extends Json, Event>(mode: Mode<State, Action, Event>) => Result,
): Result {
  switch (scenario.kind) {
    case "puzzle":
      return use(puzzleMode(pack, scenario));
    case "battle":
      return use(battleMode(pack, scenario));
    case "campaign":
      return use(campaignMode(pack, scenario));
  }
}
