import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Without a GPU, much of a test's cost is in drawing boards and backdrops. */
export const SMALL_WINDOW = { viewport: { width: 1120, height: 640 } };

export const QUIET_SETTINGS = { speed: "instant", reducedMotion: true, sound: false, guided: false };

/** For `addInitScript`: animations play at their usual speed. */
export function playAnimations(): void {
  localStorage["encroach-settings"] = JSON.stringify({ reducedMotion: false, sound: false, guided: false });
}

/** A worker that never answers leaves the coarse picture of an island in place. */
function leaveGroundCoarse(): void {
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      String(url).includes("/ground-worker-")
        ? Object.assign(new EventTarget(), { postMessage() {}, terminate() {} })
        : new Real(url, options),
  });
}

/** Plays without animation or guidance, and fails on any error in the page or any request to another origin. */
export const test = base.extend<{ fineGround: boolean; failsOnErrors: boolean }>({
  // Shading the title's island and the map takes seconds, so a test that looks at the ground asks for it.
  fineGround: [false, { option: true }],
  failsOnErrors: [true, { option: true }],
  context: async ({ context, baseURL, fineGround, failsOnErrors }, use) => {
    if (!fineGround) await context.addInitScript(leaveGroundCoarse);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      const outside = protocol.startsWith("http") && hostname !== new URL(baseURL ?? "").hostname;
      if (outside) faults.push(`Request to ${request.url()}`);
    });
    await context.addInitScript((settings) => {
      if (location.protocol === "http:") localStorage["encroach-settings"] ??= JSON.stringify(settings);
    }, QUIET_SETTINGS);
    await use(context);
    if (failsOnErrors) expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  // Its source is over a megabyte, and would be run again for every check.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "undefined" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}
