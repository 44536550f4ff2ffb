import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 45_000;

/** Asks again and again, and gives the first answer that is truthy. */
export async function until(what, ask) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await pause(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}
