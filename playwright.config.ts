import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser.mjs";

const port = process.env.ENCROACH_TEST_PORT ?? "4871";
const baseURL = process.env.ENCROACH_TEST_URL ?? `http://127.0.0.1:${port}/`;

/** Chromium builds these pages of its own for each new window, at a second of CPU a test. */
const ADDRESS_BAR = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
];
/** Only the last `--disable-features` counts, so it repeats Playwright's own. */
const PLAYWRIGHT_DISABLES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];
const { executablePath, args } = launchOptions();
const disabled = `--disable-features=${[...ADDRESS_BAR, ...PLAYWRIGHT_DISABLES]}`;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  // Gestures are timed by the browser, which a busy machine can upset. A pass on the second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL,
    // Keeping a site offline fetches all of it. The test of that lets it.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath, args: [...args, disabled] },
  },
  webServer: process.env.ENCROACH_TEST_URL
    ? []
    : { command: `node dist/cli.js play --no-open --port ${port}`, url: baseURL },
});
