// Installs the package outside the checkout, once from `npm pack` and once from a git URL (so from the last
// commit), and uses it as a stranger would.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), "encroach-install-"));
const run = (command, cwd) =>
  execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const PROGRAM = `
import { battleRules } from "encroach/battle";
import { createRandom, PUZZLE_BOTS, playOut } from "encroach/bots";
import { campaignRules } from "encroach/campaign";
import { loadPack } from "encroach/content";
import * as lab from "encroach/lab";
import { generateMap } from "encroach/maps";
import { openPack } from "encroach/node";
import * as overworld from "encroach/overworld";
import { puzzleRules, puzzleSetup } from "encroach/puzzle";

export const entryPoints = [battleRules, campaignRules, loadPack, lab, generateMap, overworld];

const pack = openPack();
for (const level of pack.levels.slice(0, 1)) {
  const state = puzzleRules.start(puzzleSetup(level, pack.spreaders), 1);
  playOut(puzzleRules, state, PUZZLE_BOTS.greedy, createRandom(1, "bot"));
  // @ts-expect-error The types must be real ones, which refuse an unknown action.
  const unknown: Parameters<typeof puzzleRules.play>[1] = { type: "fly" };
  console.log(unknown.type, typeof puzzleRules.outcome(state)?.won);
}
`;

const COMPILER = { strict: true, module: "nodenext", target: "es2023", types: ["node"] };

async function checkPlay(project) {
  const command = join(project, "node_modules", "encroach", "dist", "cli.js");
  const server = spawn(process.execPath, [command, "play", "--no-open", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [said] = await once(server.stdout, "data");
    const [address] = /http:\S+/.exec(String(said));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    assert.equal((await fetch(new URL(script, address))).status, 200);
  } finally {
    server.kill();
  }
}

async function check(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions: COMPILER }));
  writeFileSync(join(project, "program.ts"), PROGRAM);
  run(`npm install --no-audit --no-fund "${source}" typescript@6.0 @types/node@20`, project);

  const { results } = JSON.parse(run("npx encroach simulate battle --runs 40 --workers 2 --json", project));
  assert.equal(results[0].runs, 40);
  await checkPlay(project);
  assert.match(run("npx encroach export --out game.html", project), /^Exported/);
  run("npx tsc 1>&2", project);
  assert.equal(run("node program.js", project).trim(), "fly boolean");
  console.log(`From ${name}: play, simulate, export and a strict TypeScript import work.`);
}

try {
  run(`npm pack --silent --pack-destination "${scratch}"`, fileURLToPath(root));
  await check("npm-pack", join(scratch, readdirSync(scratch)[0]));
  await check("git", `git+${root.href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
