import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The browser named in ENCROACH_BROWSER, else the first Chromium or Chrome on PATH. */
export function findBrowser() {
  return process.env.ENCROACH_BROWSER || findProgram(...NAMES);
}

/** Launch options. Without a browser of its own, the machine uses Playwright's. */
export function launchOptions() {
  return { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] };
}
