import type { Json } from "../../core/json.ts";
import { battleMode, campaignMode, type Mode, puzzleMode } from "../../history/mode.ts";
import type { Scenario } from "../../history/scenario.ts";
import type { Content } from "../app/context.ts";
import type { AnySession, Session } from "./session.ts";

export type SessionParts<State, Action, Event> = Omit<
  Session<Scenario["kind"], State, Action, Event>,
  "kind" | "scenario" | "content"
>;

/** Gives each kind of game its own typed session, from parts that are made the same way for all. */
export function openSession(
  content: Content,
  scenario: Scenario,
  parts: <State, Action extends Json, Event>(
    mode: Mode<State, Action, Event>,
  ) => SessionParts<State, Action, Event>,
): AnySession {
  switch (scenario.kind) {
    case "puzzle":
      return { kind: "puzzle", scenario, content, ...parts(puzzleMode(content.pack, scenario)) };
    case "battle":
      return { kind: "battle", scenario, content, ...parts(battleMode(content.pack, scenario)) };
    case "campaign":
      return { kind: "campaign", scenario, content, ...parts(campaignMode(content.pack, scenario)) };
  }
}
