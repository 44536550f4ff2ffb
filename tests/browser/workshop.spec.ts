import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { required } from "../../src/core/required.ts";
import type { GameFigures, PuzzleFigures, SpawnFigures } from "../../src/lab/figures.ts";
import type { Tuning } from "../../src/lab/levels/tune-level.ts";
import { formatInterval, formatPercent } from "../../src/lab/report/format.ts";
import { pressTwice } from "./drivers/press-twice.ts";
import { cellButton, dropFile } from "./drivers/puzzle.ts";
import {
  backToWorkshop,
  choose,
  dropFromDisk,
  encroach,
  field,
  openWorkshop,
  press,
  saveValidZip,
  settled,
  textIn,
  winRate,
  writeFolder,
} from "./drivers/workshop.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const OPEN_BOARD = "0 0 0 0 0 0\\n".repeat(5);
const POND = `{\r\n  // The first\r\n  "title": "The Pond",\r\n  "moves": 4,\r\n  "music": "reeds",\r\n  "spreader_target": true,\r\n  "max_spreaders": 6,\r\n  "layout": "${OPEN_BOARD}0 0 S 0 0 0"\r\n}\r\n`;
const HILL = `\uFEFF{ "title": "The Hill", "moves": "3", "target": 900.0, "width": 6, "height": 6, }`;
const LEVELS = new Map(
  Object.entries({ "levels/level_1.json": POND, "levels/level_2.json": HILL, "notes.txt": "Ours" }).map(
    ([path, text]) => [path, new TextEncoder().encode(text)],
  ),
);

async function simulated<Figures>(...args: string[]): Promise<Figures> {
  const { results } = await encroach<{ results: Figures[] }>("simulate", ...args, "--workers", "1");
  return required(results[0], "result");
}

test("a level from a zip is painted, measured, tuned, played and saved", async ({ page }) => {
  await openWorkshop(page, LEVELS);
  const before = await winRate(page);
  await cellButton(page, [0, 0]).hover();
  await page.mouse.down();
  await cellButton(page, [3, 0]).hover();
  await page.mouse.up();
  await expect(cellButton(page, [2, 0])).toHaveAccessibleName(/spreader/);
  expect(await winRate(page)).toBeLessThan(before - 15);
  await expect(cellButton(page, [2, 1])).toHaveAccessibleName(/any colour, reached in \d+% of runs/);

  await field(page, "Wanted win rate, in percent").fill("70");
  await press(page, "Tune");
  const painted = POND.replace("0 0 0 0", "S S S S");
  const copy = test.info().outputPath("pond.json");
  writeFileSync(copy, painted);
  const tuned = await encroach<{ results: Tuning[] }>("tune", copy, "--win-rate", "0.7", "--workers", "1");
  const moves = String(tuned.results[0]?.value);
  await expect(field(page, "Max moves")).toHaveValue(moves, { timeout: 60_000 });
  expect(Math.abs((await winRate(page)) - 70)).toBeLessThan(12);
  await expectAccessible(page);

  await press(page, "Watch a loss");
  await press(page, "Leave replay");
  await press(page, "Play this level");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Pond");
  await expect(cellButton(page, [3, 0])).toHaveAccessibleName(/spreader/);
  await backToWorkshop(page);

  const { path, files } = await saveValidZip(page);
  const edited = painted.replace('"moves": 4', `"moves": ${moves}`);
  expect(files).toEqual(new Map([...LEVELS, ["levels/level_1.json", new TextEncoder().encode(edited)]]));
  const figures = await simulated<PuzzleFigures>("puzzle", path);
  const shown = await settled(page, "Win rate");
  await expect(shown).toContainText(`${formatPercent(figures.winRate)}${formatInterval(figures.interval)}`);
  await expect(shown).toContainText(`Moves to spare in a win${figures.movesToSpare} (n=${figures.wins})`);

  await press(page, "Difficulty curve");
  const curve = await settled(page, "Difficulty curve");
  await expect(curve.locator("svg")).toContainText(`level_1: ${formatPercent(figures.winRate)}`);
  await expect(curve.locator("svg")).toContainText("level_2: ");

  await press(page, "Set targets");
  const targets = { levels: [{ level: "level_1", winRate: { min: 0.1, max: 0.2 } }] };
  await field(page, "Text of targets.json").fill(JSON.stringify(targets));
  await expect(curve).toContainText("its target is 10.0–20.0%");
  await expect(curve.locator("svg")).toContainText("too easy");
  await expect(field(page, "Wanted win rate, in percent")).toHaveValue("15");
});

test("a wave is made, measured, fought and saved", async ({ page }) => {
  await openWorkshop(page, LEVELS);
  await press(page, "Mobs and waves");
  await press(page, "Mobs");
  await press(page, "New mob");
  await field(page, "Name of new_mob").fill("Mud Imp");
  await field(page, "Tier of new_mob").fill("9");
  await field(page, "Health of new_mob").fill("lots");
  await expect(field(page, "Health of new_mob")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("table")).toContainText('must be a whole number from 1 to 100000, not "lots"');
  await field(page, "Health of new_mob").fill("14");

  await press(page, "Waves");
  await press(page, "New wave");
  await press(page, "Add to Allowed mob tiers");
  await field(page, "Allowed mob tiers 2").fill("9");
  await field(page, "Modifier of new_wave").fill("2.5");
  await choose(page, "Sent by", "Orcs");
  await expect((await settled(page, "What it draws")).getByRole("listitem").first()).toContainText("Orc");
  await choose(page, "Sent by", "Gremlins");
  await choose(page, "Squad level", "2");
  const { path } = await saveValidZip(page);

  const [fights, draws] = await Promise.all([
    simulated<GameFigures>("battle", "--pack", path, "--wave", "new_wave", "--level", "2"),
    simulated<SpawnFigures>("spawns", "--pack", path, "--wave", "new_wave"),
  ]);
  await expect(await settled(page, "Win rate")).toContainText(formatInterval(fights.interval));
  const lists = (await settled(page, "What it draws")).getByRole("listitem");
  await expect(lists).toContainText(draws.lists.map(({ share }) => formatPercent(share)));
  await expect(lists.filter({ hasText: "3 × Mud Imp" })).toHaveCount(1);

  await press(page, "Add to Specific mobs");
  await field(page, "Specific mobs 1").fill("new_mob");
  await press(page, "Fight this wave");
  await expect(page.getByRole("button", { name: /Mud Imp/ }).first()).toBeVisible();
});

test("one draft of the base pack goes through the army, the blight and a battle map", async ({ page }) => {
  await openWorkshop(page);

  await test.step("a relic is made and given a picture by eye, and a unit is renamed", async () => {
    await press(page, "Army");
    const preview = page.getByRole("region", { name: "Preview" });
    await field(page, "Name").fill("Bog Guard");
    await expect(preview).toContainText("Bog Guard");
    await expect(field(page, "For hire")).toBeChecked();
    await press(page, "Relics");
    await press(page, "New relic");
    await expect(page.locator('.workshop-list [aria-current="true"]')).toBeInViewport();
    await press(page, "acorn");
    await expect(field(page, "Icon")).toHaveValue("acorn");
    const { files } = await saveValidZip(page);
    expect(JSON.parse(textIn(files, "relics.json")).at(-1)).toMatchObject({ id: "new_relic", icon: "acorn" });
    expect(JSON.parse(textIn(files, "units.json")).units[0].name).toBe("Bog Guard");
  });

  await test.step("the land lost is charted, and an edit of the blight redraws it", async () => {
    await press(page, "World");
    const chart = page.getByRole("img", { name: /^The land lost/ });
    await expect(chart).toHaveAccessibleName(/starts at [1-9]\d?% and peaks/);
    for (const file of ["Mutations", "Island traits", "Story", "Blight"]) {
      await press(page, file);
      await expect(page.getByRole("region", { name: "Rules" }).getByRole("group").first()).toBeVisible();
    }
    await field(page, "Start tiles").fill("0");
    await expect(chart).toHaveAccessibleName(/starts at 0% and peaks/);
  });

  await test.step("a battle map is painted, measured and fought on", async () => {
    await page.getByRole("navigation").getByRole("button", { name: "Battle maps" }).click();
    await press(page, "New map");
    await press(page, "Nest");
    await press(page, "Row 1, column 7: Floor");
    await expect(page.getByRole("button", { name: "Row 1, column 7: Nest" })).toBeVisible();
    await choose(page, "Objective", "nests");
    expect(await winRate(page)).toBeGreaterThan(0);

    await press(page, "Fight on this map");
    await expect(page.getByRole("region", { name: "Objective" })).toContainText("Nests destroyed");
  });
});

test("a world is changed, scrubbed through, started and saved", async ({ page }) => {
  await openWorkshop(page, LEVELS);
  await press(page, "World");
  await field(page, "Seed").fill("7");
  const doom = async () =>
    (await settled(page, "Time-lapse")).getByRole("img").first().getAttribute("aria-label");
  const before = await doom();

  await press(page, "Overworld");
  await page.getByText("Victory conditions").click();
  await field(page, "Max threat influence").fill("20");
  await expect.poll(doom).not.toBe(before);
  await press(page, /^Undo/);
  await press(page, "Factions");
  await field(page, "Name of a new entry").fill("Moles");
  await press(page, "Add");
  await press(page, "Node types");
  await press(page, "Add an entry");
  await page.locator("summary", { hasText: "Watchtower" }).last().click();
  await choose(page, "Category", "threat");
  await field(page, "Faction id").fill("Moles");
  await press(page, "Campaign");
  for (const group of ["Sizes", "Short"]) await page.getByText(group, { exact: true }).click();
  await press(page, "Add to Preferred factions");
  await field(page, "Preferred factions 1").fill("Moles");
  await expect(page.getByRole("img", { name: /^Moles: / })).toBeVisible();

  await settled(page, "Time-lapse");
  await field(page, "Turn").press("ArrowRight");
  await expect(page.getByRole("img", { name: /^The map on turn 2:/ })).toBeVisible();
  await expectAccessible(page);

  const { files } = await saveValidZip(page);
  expect(JSON.parse(textIn(files, "encounterdata.json")).factions).toHaveProperty("Moles");
  expect(files.has("overworldconfig.json")).toBe(false);
  await press(page, "Start campaign");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Turn 1");
  await expect(page.getByText("Moles").first()).toBeVisible();
});

test("a folder and a broken file are opened, outlast a reload, and are mended by keyboard", async ({
  page,
}) => {
  const folder = writeFolder("hills", { "hill.json": HILL });
  await openWorkshop(page, LEVELS);
  await press(page, "Pack");
  await field(page, "Open a folder").setInputFiles(folder);
  await expect(field(page, "Name")).toHaveValue("hills");
  await dropFile(page, "torn.json", '{ "max_moves": 0, "layout": ["0 0 0", "0 0", "0 0 0"] }');
  await expect(await settled(page, "All problems")).toContainText(
    /torn\.json:1:16.*Layout row 2 has 2 cells/,
  );
  await page.reload();
  await press(page, "torn.json:1:16");
  await expect(field(page, "Text of torn.json")).toHaveJSProperty("selectionStart", 15);
  await expectAccessible(page);

  await press(page, "Levels");
  await field(page, "Text of torn.json").fill('{ "max_moves": 0, "layout": "0000\\n0000\\n0000" }');
  await expect(field(page, "Max moves")).toHaveAccessibleDescription(/must be a whole number from 1 to 999/);
  await page.getByRole("button", { name: "Hole" }).press("Enter");
  await cellButton(page, [0, 0]).focus();
  for (const key of ["Shift+ArrowDown", "Delete", "ArrowRight", "Enter", "Control+z"])
    await page.keyboard.press(key);
  const holes = page.getByRole("button", { name: /^Row .*: hole/ });
  await expect(holes).toHaveAccessibleName("Row 1, column 1: hole");

  await settled(page, "Win rate");
  await page.reload();
  await expect(holes).toHaveAccessibleName("Row 1, column 1: hole");
  for (let step = 0; step < 5; step++) await press(page, /^Undo/);
  await expect(page.getByText("ponds", { exact: true })).toBeVisible();
});

test("a dropped folder with large pictures keeps an edit through an immediate reload", async ({ page }) => {
  const pictures = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((one) => [`art/${one}.png`, randomBytes(2_000_000)]),
  );
  await openWorkshop(page);
  await dropFromDisk(page, writeFolder("gallery", { "levels/pond.json": POND, ...pictures }));
  await expect(page.getByRole("log")).toContainText("Opened gallery.");
  await field(page, "Max moves").fill("33");
  await page.reload();
  await expect(field(page, "Max moves")).toHaveValue("33");

  await dropFile(page, "rules.pdf", "%PDF-1.7");
  await expect(page.getByRole("log")).toContainText("Nothing was opened.");
  const { files } = await saveValidZip(page);
  expect(files.size).toBe(7);
  for (const [path, bytes] of Object.entries(pictures))
    expect(bytes.equals(required(files.get(path), path)), path).toBe(true);
});

test("at normal speed, each gesture makes one edit, and undo takes back just that", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["encroach-settings"] = JSON.stringify({ speed: "normal", sound: false, guided: false });
  });
  await openWorkshop(page);
  const [number, moves] = [field(page, "Level number"), field(page, "Max moves")];
  await number.selectText();
  await page.keyboard.type("61", { delay: 120 });
  await expect(number).toHaveValue("61");
  await expect(page.locator('[aria-current="true"]')).toContainText("level_01");

  await moves.fill("31");
  await number.focus();
  await moves.fill("32");
  const wanted = field(page, "Wanted win rate, in percent");
  // It starts at the level's target, once the draft has been checked.
  await expect(wanted).toHaveValue("95");
  await wanted.press("End");
  await wanted.press("5");
  await expect(wanted).toHaveValue("955");
  await wanted.press("Control+z");
  await expect(wanted).toHaveValue("95");
  await expect(moves).toHaveValue("32");
  await moves.press("Control+z");
  await expect(moves).toHaveValue("31");
  await press(page, "Play this level");
  await backToWorkshop(page);
  await press(page, /^Redo/);
  await expect(moves).toHaveValue("32");

  await press(page, "Mobs and waves");
  const bins = page.getByRole("button", { name: /^Remove / });
  await expect(bins.first()).toBeVisible();
  const before = await bins.count();
  await pressTwice(page.getByRole("button", { name: "Remove wave_6" }), "mouse");
  await expect(bins).toHaveCount(before - 1);
});

test("the draft follows a served folder until it has edits, and then asks", async ({ page }) => {
  const others = { "README.md": "Ours", "world_map.json": '{ "roads": [] }', "schemas/level.json": "{}" };
  const save = (moves: number) =>
    writeFolder("served", { ...others, "levels/pond.json": POND.replace('"moves": 4', `"moves": ${moves}`) });
  const command = spawn(process.execPath, ["dist/cli.js", "play", save(11), "--no-open", "--port", "0"]);
  try {
    const [said] = await once(command.stdout, "data");
    await page.goto(`${/http:\S+/.exec(String(said))?.[0]}#workshop`);
    const moves = field(page, "Max moves");
    await expect(moves).toHaveValue("11");
    save(12);
    await expect(moves).toHaveValue("12");
    const { files } = await saveValidZip(page);
    for (const [path, text] of Object.entries(others)) expect(textIn(files, path)).toBe(text);

    await moves.fill("20");
    save(13);
    const question = page
      .getByRole("alert")
      .filter({ hasText: "served has changed, and this draft has edits" });
    await expect(question).toBeVisible();
    await expect(moves).toHaveValue("20");
    await press(page, "Open its files");
    await expect(moves).toHaveValue("13");
    await press(page, /^Undo/);
    await expect(moves).toHaveValue("20");
    await expect(question).toBeHidden();
  } finally {
    await page.close();
    command.kill();
  }
});

test("a worker that cannot load is reported, and can be tried again", async ({ page }) => {
  const workers = /-worker-.*\.js$/;
  await page.route(workers, (route) => route.abort());
  await openWorkshop(page);
  const failures = page.getByRole("alert").filter({ hasText: "could not run" });
  await expect(failures).toHaveCount(2);
  await press(page, "Tune");
  await expect(failures).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Tune" })).toBeVisible();
  await press(page, "World");
  await settled(page, "Time-lapse");
  await expect(failures).toHaveCount(2);

  await page.unroute(workers);
  for (const left of [1, 0]) {
    await failures.first().getByRole("button", { name: "Try again" }).press("Enter");
    await expect(failures).toHaveCount(left);
  }
  await expect(await settled(page, "Time-lapse")).toContainText("Doom");
});
