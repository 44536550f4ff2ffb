import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { battleRules } from "../../battle/rules.ts";
import type { Bot } from "../../bots/bot.ts";
import { campaignRules } from "../../campaign/rules.ts";
import { printable } from "../../content/diagnostic.ts";
import type { Rules } from "../../core/rules.ts";
import type { GameJob, Job } from "../../lab/job.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { inPackage } from "../package-root.ts";

/** The `cause` of every error that is a bot's fault. Unlike a class, it survives the way back from a worker. */
const FAULTY_BOT = "faulty bot";

/** The rules take these from the game, which rations them or keeps them for debugging. To a bot they would be free. */
const FORBIDDEN = {
  puzzle: /"type":"(hammer|bomb|shuffle|add_spreader)"/,
  battle: undefined,
  purge: /"type":"(hammer|bomb|shuffle|add_spreader)"/,
  campaign: /"type":"(random_encounter|add_spreader)"/,
};

export function isBotFault(error: unknown): error is Error {
  return error instanceof Error && error.cause === FAULTY_BOT;
}

function fault(file: string, what: string): Error {
  return new Error(printable(`The bot ${file} ${what}`), { cause: FAULTY_BOT });
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY, compact: true }).slice(0, 200);
}

/** " at line 3: TypeError: …". Of the stack, only the bot's own line is any use to its author. */
function describeThrow(file: string, error: unknown): string {
  if (!(error instanceof Error)) return `: ${shown(error)}`;
  const path = realpathSync(file);
  const line = [pathToFileURL(path).href, path]
    .map((name) => Number.parseInt(error.stack?.split(`${name}:`)[1] ?? "", 10))
    .find(Number.isInteger);
  return `${line ? ` at line ${line}` : ""}: ${error.name}: ${error.message.split("\n")[0]}`;
}

/** Node keeps a module once it is loaded, so each thread reads the file once. */
function exportsOf(file: string): unknown {
  try {
    return createRequire(import.meta.url)(resolve(file));
  } catch (error) {
    const code = error instanceof Error && "code" in error && error.code;
    if (code === "ERR_REQUIRE_ASYNC_MODULE") {
      throw fault(file, "cannot be loaded: it must not use `await` outside a function.");
    }
    if (`${code}`.endsWith("MODULE_NOT_FOUND") && /'encroach['/]/.test(`${error}`)) {
      const remedy = `Run \`npm install "${inPackage()}"\` in its folder, or use only its arguments.`;
      throw fault(file, `imports encroach, which is not installed where it lies. ${remedy}`);
    }
    throw fault(file, `cannot be loaded${describeThrow(file, error)}`);
  }
}

function exportedBot(file: string, kind: GameJob["kind"]): (...input: unknown[]) => unknown {
  const exported = exportsOf(file);
  const named = new Map(Object.entries(exported ?? {}));
  const bot: unknown = named.get(kind) ?? named.get("default") ?? exported;
  if (typeof bot === "function") return (...input) => bot(...input);
  throw fault(file, `must export a function (state, random, rules) => action, as default or as \`${kind}\`.`);
}

/** It gets a copy of the view, so nothing that it does to it reaches the game. */
function loadBot<State, Action, Event>(
  file: string,
  kind: GameJob["kind"],
  rules: Rules<never, State, Action, Event>,
): Bot<State, Action> {
  const bot = exportedBot(file, kind);
  function attempt<Result>(step: () => Result, explain: (error: unknown) => string): Result {
    try {
      return step();
    } catch (error) {
      throw fault(file, explain(error));
    }
  }
  return (state, random) => {
    const copy = rules.clone(state);
    const answer = attempt(
      () => bot(copy, random, rules),
      (error) => `threw${describeThrow(file, error)}`,
    );
    if (answer instanceof Promise) {
      // Left unheard, its rejection would end the process with a stack.
      answer.catch(() => {});
      throw fault(file, "returned a promise. It must return the action itself, so it cannot be `async`.");
    }
    const action = attempt(
      () => rules.parseAction(answer),
      () => `returned ${shown(answer)}, which is no ${kind} action. \`rules.actions(state)\` lists them.`,
    );
    const text = JSON.stringify(action);
    const refusal = FORBIDDEN[kind]?.test(text)
      ? "Bots get no free boosters and no debugging actions."
      : rules.refusal(state, action)?.message;
    if (refusal) throw fault(file, `chose ${text}, which is refused: ${refusal}`);
    return action;
  };
}

/** A job that names a bot's file, made ready to run on this thread. Any other job is left as it is. */
export function withOwnBot<Given extends Job>(job: Given): Given {
  if (!("bot" in job) || typeof job.bot !== "object") return job;
  const { file } = job.bot;
  switch (job.kind) {
    case "puzzle":
    case "purge":
      return { ...job, bot: loadBot(file, job.kind, puzzleRules) };
    case "battle":
      return { ...job, bot: loadBot(file, job.kind, battleRules) };
    case "campaign":
      return { ...job, bot: loadBot(file, job.kind, campaignRules) };
  }
}
