import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { campaignSubject } from "../../src/cli/subjects/campaign.ts";
import { isBotFault, withOwnBot } from "../../src/cli/subjects/own-bot.ts";
import { playerOf, playerOptions } from "../../src/cli/subjects/player.ts";
import { spawnsSubject } from "../../src/cli/subjects/spawns.ts";
import { required } from "../../src/core/required.ts";
import { simulate } from "../../src/lab/run-job.ts";
import { basePack } from "../support/packs.ts";
import { SMALL_FILES } from "../support/small-pack.ts";
import { encroach, packFolder, scratchFolder } from "./encroach.ts";

const FIRST_MOVE = "export default (state, random, rules) => rules.actions(state)[0];";
const level = required(basePack.levels[0], "level");

function playWith(code: string, name = "mine.mjs") {
  const file = join(scratchFolder({ [name]: code }), name);
  const player = playerOf<"greedy">({ bot: { file } });
  return simulate(withOwnBot({ kind: "puzzle", content: basePack, level, seed: 1, ...player }), 2);
}

test("a bot is the default export, one named for the game, or CommonJS; what it does to its state is lost", () => {
  const figures = playWith(FIRST_MOVE);
  expect(playWith(FIRST_MOVE.replace("default", "const puzzle ="))).toEqual(figures);
  expect(playWith(FIRST_MOVE.replace("export default", "module.exports ="), "mine.cjs")).toEqual(figures);
  const careless =
    "export default (s, _, rules) => { const [a] = rules.actions(s); rules.play(s, a); return a; };";
  expect(playWith(careless)).toEqual(figures);
});

test.each([
  ["export const bot = () => {};", "must export a function"],
  ["export default (", "cannot be loaded"],
  ["await 0; export default () => {};", "`await` outside a function"],
  ["import 'encroach/bots'; export default () => {};", "encroach, which is not installed"],
  ["export default (state) =>\n state.no.such;", "threw at line 2: TypeError"],
  ["export default () => { throw 'oops'; };", "threw: 'oops'"],
  ["export default () => {};", "returned undefined, which is no puzzle action"],
  ["export default async () => { throw 1; };", "cannot be `async`"],
  ["export default () => ({ type: 'tap', at: [99, 0] });", "refused: That is not on the board."],
  ["export default () => ({ type: 'shuffle' });", "no free boosters"],
])("%j is the bot's fault", (code, message) => {
  expect(() => playWith(code)).toThrow(
    expect.toSatisfy((error) => isBotFault(error) && error.message.includes(message)),
  );
});

test("options that make no player or no victory are refused", () => {
  expect(() => playerOf({ bot: { file: "./no-such-bot.js" } })).toThrow("Cannot read ./no-such-bot.js");
  expect(() => playerOf({ bot: "random", skill: 0.5 })).toThrow("no other --bot");
  const parseSkill = (text: string) => playerOptions([])[1]?.parseArg?.(text, undefined);
  expect(["0", ".5", "1.0", "25%"].map(parseSkill)).toEqual([0, 0.5, 1, 0.25]);
  for (const text of ["1.5", "5", "-1", "good"]) expect(() => parseSkill(text)).toThrow("from 0");
  const options = { size: "short", bot: "idle", seed: 1, survive: 3, defeat: "orcs" } as const;
  expect(() => campaignSubject.jobs(basePack, options, [])).toThrow("not both");
  expect(campaignSubject.jobs(basePack, { ...options, survive: undefined }, [])).toMatchObject([
    {
      name: "short, Medium, defeat Orcs",
      job: { options: { victory: { kind: "defeat", faction: "Orcs" } } },
    },
  ]);
});

test("a wave is drawn from the faction that is asked for", () => {
  const { name, job } = required(
    spawnsSubject.jobs(basePack, { wave: "wave_2", faction: "orcs", seed: 1 }, [])[0],
    "job",
  );
  if (job.kind !== "spawns") throw new Error("It is a job of spawns.");
  const drawn = simulate(job, 20).lists.flatMap(({ mobs }) => mobs);
  const factions = drawn.map((id) => basePack.battle.mobs.find(({ mob_id }) => mob_id === id)?.faction);
  expect([name, ...new Set(factions)]).toEqual(["Orcs, wave_2", "Orcs"]);
});

test("workers load a bot, and its fault comes back from them as one line", async () => {
  const folder = scratchFolder({ "mine.js": FIRST_MOVE, "bad.js": "export default () => null.move;" });
  const [mine, bad] = [join(folder, "mine.js"), join(folder, "bad.js")];
  const run = ["--runs", "2", "--workers", "2", "--json"];
  const [played, failed] = await Promise.all([
    encroach("simulate", "puzzle", "packs/base/levels/level_01.json", "--bot", mine, ...run),
    encroach("compare", "battle", "base", "base", "--bot", bad, ...run),
  ]);
  expect(JSON.parse(played.stdout).results[0]).toMatchObject({ bot: mine, ...playWith(FIRST_MOVE) });
  expect(failed).toEqual({
    status: 1,
    stdout: "",
    stderr: `The bot ${bad} threw at line 1: TypeError: Cannot read properties of null (reading 'move')\n`,
  });
});

test("a campaign's run is saved as a journey and a replay, to which a skill is fitted", async () => {
  const [replays, journey] = [scratchFolder(), join(scratchFolder(), "journey.json")];
  const saving = ["--save-journey", journey, "--save-replay", join(replays, "run.json")];
  const { stdout } = await encroach(
    "simulate",
    "campaign",
    "--pack",
    packFolder(SMALL_FILES),
    "--survive",
    "1",
    "--runs",
    "1",
    "--csv",
    ...saving,
  );
  expect(stdout).toContain("runs:medianWinTurns");
  expect(JSON.parse(readFileSync(journey, "utf8"))).toMatchObject({
    outcome: "victory",
    outcome_reason: "held out to the end",
    final_tick: 1,
  });
  const fit = JSON.parse((await encroach("fit-skill", replays, "--json")).stdout);
  expect(fit.skill).toBeGreaterThan(0.7);
  expect(fit.results).toMatchObject([{ name: join(replays, "run.json"), choices: fit.choices }]);
});
