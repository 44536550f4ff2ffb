import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { isError } from "../../../src/content/diagnostic.ts";
import { loadPack } from "../../../src/content/load-pack.ts";
import type { Files } from "../../../src/content/pack.ts";
import { unzipPack, zipPack } from "../../../src/content/zip.ts";
import { required } from "../../../src/core/required.ts";
import { baseFiles } from "../../support/packs.ts";

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export function field(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

export async function choose(page: Page, name: string, option: string): Promise<void> {
  await page.getByRole("combobox", { name, exact: true }).selectOption(option);
}

/** Opens the workshop, and in it a zip of `files` if there are any. */
export async function openWorkshop(page: Page, files?: Files): Promise<void> {
  await page.goto("./?seed=1#workshop");
  if (!files) return;
  const buffer = Buffer.from(zipPack(files));
  await field(page, "Open").setInputFiles({ name: "ponds.zip", mimeType: "application/zip", buffer });
  await expect(page.getByText("ponds", { exact: true })).toBeAttached();
}

/** A panel of figures, once it has caught up with the last edit. */
export async function settled(page: Page, name: string): Promise<Locator> {
  const region = page.getByRole("region", { name, exact: true });
  await expect(region).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  return region;
}

export async function winRate(page: Page): Promise<number> {
  return Number.parseFloat(await (await settled(page, "Win rate")).locator("strong").innerText());
}

/** What the built command prints with `--json`. It throws unless the command succeeds. */
export async function encroach<Report>(...args: string[]): Promise<Report> {
  const { stdout } = await promisify(execFile)(process.execPath, ["dist/cli.js", ...args, "--json"]);
  return JSON.parse(stdout);
}

/** Saves the draft, and has the loader find no error in it. */
export async function saveValidZip(page: Page): Promise<{ path: string; files: Files }> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save zip")]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const files = required(unzipPack(new Uint8Array(readFileSync(path))).files, "files");
  expect(loadPack(baseFiles, files).diagnostics.filter(isError)).toEqual([]);
  return { path, files };
}

export function textIn(files: Files, path: string): string {
  return Buffer.from(required(files.get(path), path)).toString();
}

/** Writes files into a folder of this test's own, and gives its path. */
export function writeFolder(name: string, files: Record<string, string | Uint8Array>): string {
  for (const [file, contents] of Object.entries(files)) {
    const path = test.info().outputPath(name, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  return test.info().outputPath(name);
}

/** A page cannot make up a drop that holds a folder, so the browser is asked for a real one. */
export async function dropFromDisk(page: Page, path: string): Promise<void> {
  await expect(page.getByRole("navigation", { name: "Workshop" })).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 25, data });
}

export async function backToWorkshop(page: Page): Promise<void> {
  await press(page, "Menu");
  await press(page, "Back to the workshop");
}
