import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../find-browser.mjs";
import { clickAt } from "./player.mjs";
import { until } from "./until.mjs";

const program = process.env.ENCROACH_FIREFOX || findProgram("firefox-esr", "firefox");

const PREFERENCES = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // The game is served on a number, so the browser has no need to look up any name.
  "network.dns.disabled": true,
};

/** Gives the function that sends a command and waits for its result. */
async function connect(address) {
  const socket = new WebSocket(address);
  await once(socket, "open");
  const answers = new EventTarget();
  socket.addEventListener("message", ({ data }) => {
    const answer = JSON.parse(data);
    answers.dispatchEvent(new MessageEvent(String(answer.id), { data: answer }));
  });
  let sent = 0;
  return async (method, params = {}) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ data }] = await once(answers, String(id), { signal: AbortSignal.timeout(120_000) });
    if (data.type === "error") throw new Error(`${data.error}: ${data.message}`);
    return data.result;
  };
}

/** The system's own Firefox, over plain WebDriver BiDi. Playwright sends it commands that it does not have. */
export const FIREFOX = {
  name: "Firefox",
  missing: program
    ? undefined
    : "Install it (on Debian: apt-get install firefox-esr), or name its program in ENCROACH_FIREFOX.",

  async launch(viewport, scratch) {
    const profile = mkdtempSync(join(scratch, "firefox-"));
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    const child = spawn(
      program,
      ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"],
      {
        stdio: ["ignore", "ignore", "pipe"],
      },
    );
    process.on("exit", () => child.kill());
    let said = "";
    child.stderr.on("data", (text) => {
      said += text;
    });
    const [, address] = await until("Firefox to start", () => /BiDi listening on (ws:\S+)\s/.exec(said));
    const send = await connect(`${address}/session`);
    const { capabilities } = await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.setViewport", { context, viewport });
    return {
      version: capabilities.browserVersion,
      goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      reload: () => send("browsingContext.reload", { context, wait: "complete" }),
      async evaluate(work, argument = null) {
        const expression = `JSON.stringify((${work})(${JSON.stringify(argument)}) ?? null)`;
        const answer = await send("script.evaluate", {
          expression,
          target: { context },
          awaitPromise: false,
        });
        if (answer.type === "exception") throw new Error(answer.exceptionDetails.text);
        return JSON.parse(answer.result.value);
      },
      click: (x, y) => send("input.performActions", { context, actions: clickAt(x, y) }),
      screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
      close: () => Promise.all([once(child, "exit"), child.kill()]),
    };
  },
};
