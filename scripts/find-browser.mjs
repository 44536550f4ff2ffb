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

/** The browser named in ENCROACH_BROWSER, else the first Chromium or Chrome on PATH. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.ENCROACH_BROWSER || candidates.find((path) => existsSync(path));
}

/** Launch options. Without a browser of its own, the machine uses Playwright's. */
export function launchOptions() {
  return { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] };
}
