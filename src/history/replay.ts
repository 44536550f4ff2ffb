import type * as z from "zod";
import { packFromSources } from "../content/load-pack.ts";
import { type Pack, sourcesSchema } from "../content/pack.ts";
import type { Json } from "../core/json.ts";
import type { Outcome } from "../core/rules.ts";
import { VERSION } from "../core/version.ts";
import { GAME_MIGRATIONS } from "./migrations/chain.ts";
import { type Mode, withMode } from "./mode.ts";
import { recordSchema, type Save } from "./save.ts";
import type { Scenario } from "./scenario.ts";
import { damaged, formatStored, type Opened, parseStored, type StoredFormat } from "./stored-format.ts";

const replaySchema = recordSchema.extend({ sources: sourcesSchema });

/** It bundles its content, so that it can be watched anywhere. */
export type Replay = z.infer<typeof replaySchema>;

const REPLAY_FORMAT: StoredFormat<Replay> = {
  kind: "replay",
  migrations: GAME_MIGRATIONS,
  schema: replaySchema,
};

/** `action` counts from 1; 0 means that the game already starts differently. */
export interface Divergence {
  readonly action: number;
  readonly message: string;
}

export interface ReplayCheck {
  /** How many actions led to the recorded positions. */
  readonly actions: number;
  readonly turns: number;
  readonly outcome: Outcome | undefined;
  readonly divergence: Divergence | undefined;
}

/** Throws when the rules refuse one of the actions. */
export function recordReplay(pack: Pack, scenario: Scenario, seed: number, actions: readonly Json[]): Replay {
  return withMode(pack, scenario, ({ rules, start, fingerprint }) => {
    const state = start(seed);
    const openingHash = fingerprint(state);
    const steps = actions.map((action) => {
      const rejection = rules.play(state, rules.parseAction(action));
      if (rejection) throw new Error(`${JSON.stringify(action)} is refused: ${rejection.message}`);
      return { action, hash: fingerprint(state) };
    });
    return { madeBy: VERSION, content: pack.hash, scenario, seed, openingHash, steps, sources: pack.sources };
  });
}

export function replayOfSave({ madeBy, scenario, seed, openingHash, steps }: Save, pack: Pack): Replay {
  return { madeBy, content: pack.hash, scenario, seed, openingHash, steps, sources: pack.sources };
}

export function formatReplay(replay: Replay): string {
  return formatStored(REPLAY_FORMAT, replay);
}

/** A replay that this gives has sound content, can be started, and holds only well-formed actions. */
export function parseReplay(text: string): Opened<Replay> {
  const opened = parseStored(REPLAY_FORMAT, text);
  if (opened.refused) return opened;
  try {
    const { sources, scenario, seed, steps } = opened.value;
    withMode(packFromSources(sources), scenario, (mode) => {
      mode.start(seed);
      for (const { action } of steps) mode.rules.parseAction(action);
    });
    return opened;
  } catch (cause) {
    return damaged(REPLAY_FORMAT.kind, cause);
  }
}

/** A pack's hash covers its defaults, so it tells of changed content only within one version. */
function causeOfDivergence({ madeBy, content }: Replay, pack: Pack): string {
  if (madeBy !== VERSION)
    return ` It was made by Encroach ${madeBy}, whose rules may differ from those of ${VERSION}, and plays up to there.`;
  return pack.hash === content ? "" : " Its content is not what it was recorded with.";
}

function follow<State, Action, Event>(
  { rules, start, fingerprint, pack }: Mode<State, Action, Event>,
  replay: Replay,
): ReplayCheck {
  const state = start(replay.seed);
  const stopped = (actions: number, divergence?: Divergence) => {
    return { actions, turns: rules.turns(state), outcome: rules.outcome(state), divergence };
  };
  const cause = causeOfDivergence(replay, pack);
  if (fingerprint(state) !== replay.openingHash) {
    return stopped(0, { action: 0, message: `The replay diverges before its first action.${cause}` });
  }
  for (const [index, { action, hash }] of replay.steps.entries()) {
    const rejection = rules.play(state, rules.parseAction(action));
    if (!rejection && fingerprint(state) === hash) continue;
    const how = rejection
      ? `is refused: ${rejection.message}`
      : "leads to another position than the recorded one.";
    const message = `The replay diverges at action ${index + 1}: ${JSON.stringify(action)} ${how}${cause}`;
    return stopped(index, { action: index + 1, message });
  }
  return stopped(replay.steps.length);
}

/** Plays a replay under today's rules, up to the first action that does not give its recorded hash. */
export function checkReplay(replay: Replay): ReplayCheck {
  return withMode(packFromSources(replay.sources), replay.scenario, (mode) => follow(mode, replay));
}
