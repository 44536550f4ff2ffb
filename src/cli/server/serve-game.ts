import { once } from "node:events";
import { type Command, InvalidArgumentError } from "commander";
import { builtGame } from "../built-game.ts";
import { Failure } from "../failure.ts";
import { systemReason } from "../system-reason.ts";
import type { Served } from "./game-server.ts";

const LOOPBACK = "127.0.0.1";

/** Fixed, because the browser keeps saved games under the address. */
const DEFAULT_PORT = 7391;

export interface ServeOptions {
  readonly port: number;
  readonly open: boolean;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535; 0 takes any free one.");
}

export function addServeOptions(command: Command): Command {
  return command
    .option("--port <number>", "the port; saved games belong to it", parsePort, DEFAULT_PORT)
    .option("--no-open", "print the address without opening a browser");
}

async function openBrowser(address: string): Promise<void> {
  const apologise = () => console.error(`No browser could be opened. Go to ${address} yourself.`);
  try {
    const { default: open } = await import("open");
    (await open(address)).once("error", apologise).once("exit", (status) => status && apologise());
  } catch {
    apologise();
  }
}

/** Serves the game until the process is stopped. */
export async function serveGame({ port, open, ...served }: ServeOptions & Served): Promise<void> {
  const webRoot = builtGame();
  const { createGameServer } = await import("./game-server.ts");
  const server = createGameServer(webRoot, served);
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const advice = `If Encroach is running already, it is at http://${LOOPBACK}:${port}/. Otherwise choose another port with --port; each port has its own saved games.`;
    throw new Failure(`Cannot use port ${port}: ${systemReason(error)}. ${advice}`, 2);
  }
  const bound = server.address();
  const address = `http://${LOOPBACK}:${typeof bound === "object" && bound ? bound.port : port}/`;
  console.log(`Encroach is running at ${address} (Ctrl-C stops it)`);
  if (open) await openBrowser(address);
}
