// Plays each mode of the built game in Firefox and WebKit, served and as one exported file, and has them follow
// replays made in Node. Any error in the page fails it. Name a browser to use only that one.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { runnerImport } from "vite";
import { FIREFOX } from "./browsers/firefox.mjs";
import { playerOf, watchForFaults } from "./browsers/player.mjs";
import { tour } from "./browsers/tour.mjs";
import { WEBKIT } from "./browsers/webkit.mjs";

const VIEWPORT = { width: 1440, height: 900 };
const PICTURES = "test-results/browsers";

const asked = process.argv.slice(2).map((name) => name.toLowerCase());
const browsers = [FIREFOX, WEBKIT].filter(
  ({ name }) => asked.length === 0 || asked.includes(name.toLowerCase()),
);
if (browsers.length < asked.length) {
  console.error("The browsers are firefox and webkit.");
  process.exit(2);
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** The watcher goes before the page's policy, which would refuse it. */
function watch(page) {
  const html = readFileSync(page, "utf8");
  writeFileSync(
    page,
    html.replace("<head>", () => `<head><meta charset="utf-8"><script>(${watchForFaults})()</script>`),
  );
}

async function playPart(player, address, name, play) {
  const faults = [];
  try {
    await player.goto(address);
    await player.sees("nav", "New campaign");
    await play(player);
  } catch (cause) {
    faults.push(cause.message);
  }
  writeFileSync(join(PICTURES, `${name.replace(/\W+/g, "-")}.png`), await player.screenshot(), "base64");
  faults.push(...(await player.takeFaults()));
  if (faults.length > 0) fail([`FAILED ${name}`, ...faults].join("\n    "));
  else console.log(`ok     ${name}`);
}

const folder = mkdtempSync(join(tmpdir(), "encroach-browsers-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
mkdirSync(PICTURES, { recursive: true });
const site = join(folder, "site");
cpSync("dist/web", site, { recursive: true });
watch(join(site, "index.html"));
const file = join(folder, "game.html");
execFileSync(process.execPath, ["dist/cli.js", "export", "--out", file]);
watch(file);
const server = createServer(sirv(site)).listen(0, "127.0.0.1").unref();
await once(server, "listening");
const sites = { served: `http://127.0.0.1:${server.address().port}/`, "from disk": pathToFileURL(file).href };

const { module } = await runnerImport("./tests/support/bot-replays.ts");
const parts = tour(module.botReplays());

for (const { name, missing, launch } of browsers) {
  if (missing) {
    fail(`${name} is missing. ${missing}`);
    continue;
  }
  const player = playerOf(await launch(VIEWPORT, folder));
  console.log(`${name} ${player.version}`);
  try {
    for (const [where, address] of Object.entries(sites)) {
      for (const [part, play] of parts)
        await playPart(player, `${address}?seed=1`, `${name}, ${where}: ${part}`, play);
    }
  } finally {
    await player.close();
  }
}
console.log(`The last screen of each part is in ${PICTURES}/.`);
