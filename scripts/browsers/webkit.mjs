import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { findProgram } from "../find-browser.mjs";
import { clickAt } from "./player.mjs";
import { until } from "./until.mjs";

const PROGRAMS = ["xvfb-run", "dbus-run-session", "WebKitWebDriver"];

function findMiniBrowser() {
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  return folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find((path) => existsSync(path));
}

const binary = PROGRAMS.every((name) => findProgram(name)) && findMiniBrowser();

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts the driver on a screen of its own, in a process group that `stop` ends whole. */
async function startDriver() {
  const port = await freePort();
  const [screen, bus, driver] = PROGRAMS;
  const child = spawn(
    screen,
    ["-a", "-s", "-screen 0 1600x1200x24", bus, "--", driver, "--host=127.0.0.1", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      // Without this it crashes where there is no GPU.
      env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    },
  );
  function stop() {
    process.off("exit", stop);
    if (child.exitCode === null) process.kill(-child.pid);
  }
  process.on("exit", stop);

  async function call(method, path, body) {
    if (child.exitCode !== null) throw new Error(`${driver} has stopped.`);
    const request = { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(120_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(`${driver} to start`, () => call("GET", "/status").catch(() => false));
  return { call, stop };
}

/** WebKitGTK, the engine of Safari, over plain WebDriver. */
export const WEBKIT = {
  name: "WebKit",
  missing: binary
    ? undefined
    : "It needs Linux. On Debian: apt-get install webkit2gtk-driver xvfb xauth dbus-x11",

  async launch({ width, height }) {
    const { call, stop } = await startDriver();
    const { sessionId, capabilities } = await call("POST", "/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } },
    });
    const session = `/session/${sessionId}`;
    const post = (path, body = {}) => call("POST", session + path, body);
    await post("/window/rect", { width, height });
    await post("/timeouts", { script: 100_000 });
    return {
      version: capabilities.browserVersion,
      goto: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      evaluate: (work, argument = null) =>
        post("/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument] }),
      click: (x, y) => post("/actions", { actions: clickAt(x, y) }),
      screenshot: () => call("GET", `${session}/screenshot`),
      close: () => call("DELETE", session).finally(stop),
    };
  },
};
