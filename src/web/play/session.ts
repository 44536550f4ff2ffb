import type { ReadonlySignal } from "@preact/signals";
import type { BattleAction } from "../../battle/actions.ts";
import type { BattleEvent } from "../../battle/events.ts";
import type { BattleState } from "../../battle/state.ts";
import type { Chronicle } from "../../campaign/chronicle/events.ts";
import type { CampaignAction, CampaignEvent, CampaignState } from "../../campaign/rules.ts";
import type { Scenario } from "../../history/scenario.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import type { PuzzleEvent } from "../../puzzle/events.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { Content } from "../app/context.ts";
import type { Controller } from "./controller.ts";

/** Where a game was started, which is where leaving it leads. Only the trail earns stars. */
export type Origin = "title" | "trail" | "workshop" | "file" | "link";

/** A game on screen. */
export interface Session<Kind extends Scenario["kind"], State, Action, Event> {
  readonly kind: Kind;
  readonly scenario: Extract<Scenario, { kind: Kind }>;
  readonly origin: Origin;
  readonly content: Content;
  readonly seed: number;
  readonly controller: Controller<State, Action, Event>;
  /**
   * Does an action's work ahead of time, so that it is quick if it comes next. A replay has no need.
   * It gives the snapshot that would follow, which is for filling caches and never for showing.
   */
  prepare?(action: Action): State | undefined;
  /** What has happened in a campaign, oldest first. */
  readonly chronicle: ReadonlySignal<Chronicle>;
  /** Its id in the player's record. A replay or a trial from the workshop is never entered there. */
  readonly runId: string | undefined;
  /** Whether a debug action has been used in it. */
  isSpoiled(): boolean;
  /** Plays the same scenario again on a fresh seed. */
  restart(): void;
  leave(): void;
  downloadJourney(): void;
  downloadReplay(): void;
}

export type PuzzleSession = Session<"puzzle", PuzzleState, PuzzleAction, PuzzleEvent>;
export type BattleSession = Session<"battle", BattleState, BattleAction, BattleEvent>;
export type CampaignSession = Session<"campaign", CampaignState, CampaignAction, CampaignEvent>;
export type AnySession = PuzzleSession | BattleSession | CampaignSession;

export const WAYS_OUT = {
  title: "Title screen",
  trail: "Back to the trail",
  workshop: "Back to the workshop",
};

export function placeOf(origin: Origin): keyof typeof WAYS_OUT {
  return origin === "file" || origin === "link" ? "title" : origin;
}
