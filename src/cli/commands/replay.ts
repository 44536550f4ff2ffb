import type { Command } from "commander";
import { counted } from "../../core/words.ts";
import { checkReplay, parseReplay } from "../../history/replay.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { print, tell } from "../output/terminal.ts";
import { readText } from "../read-text.ts";
import { addServeOptions, type ServeOptions, serveGame } from "../server/serve-game.ts";

const TURN = { puzzle: "move", battle: "round", campaign: "turn" };

async function replay(
  file: string,
  { watch, port, open }: ServeOptions & { watch?: boolean },
): Promise<void> {
  const text = readText(file);
  const opened = parseReplay(text);
  if (opened.refused) throw new Failure(`${file}: ${opened.message}`, 1);
  const { kind } = opened.value.scenario;
  const { actions, turns, outcome, divergence } = checkReplay(opened.value);
  if (!divergence) {
    const end = outcome ? `${outcome.won ? "won" : "lost"} (${outcome.reason})` : "unfinished";
    print(
      `The replay holds for its ${counted(actions, "action")}: a ${kind}, ${end} after ${counted(turns, TURN[kind])}.`,
    );
  } else if (watch) tell(`${file}: ${divergence.message}`);
  else throw new Failure(`${file}: ${divergence.message}`, 1);
  if (watch) await serveGame({ port, open, replay: text });
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command("replay")
    .description("check that a replay still plays as it was recorded, or watch it")
    .argument("<file>", "saved by the game or by `simulate --save-replay`")
    .option("--watch", "open it in the game")
    .addHelpText("after", examples("replay lost.json", "replay lost.json --watch"));
  addServeOptions(command).action(replay);
}
