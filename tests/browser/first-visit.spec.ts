import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { doomOf, newWorld } from "../../src/overworld/index.ts";
import { basePack } from "../support/packs.ts";
import { beginSiege, openBattle } from "./drivers/battle.ts";
import { overlap } from "./drivers/layout.ts";
import { expectAccessible, PHONE, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

test.describe(() => {
  test.use({ fineGround: true });

  test("the game runs as static files under a sub-path, and its first screen is at most 300 kB gzipped", async ({
    page,
    context,
  }) => {
    const files = sirv("dist/web");
    const server = createServer((request, response) => {
      request.url = request.url?.startsWith("/games/encroach/")
        ? request.url.slice("/games/encroach".length)
        : "/missing";
      files(request, response);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const address = server.address();
    const fetched = new Set<string>();
    context.on("request", (request) => fetched.add(request.url()));
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ blockedURI }) =>
        console.error(`The policy blocked ${blockedURI}`),
      ),
    );
    try {
      await page.goto(`http://127.0.0.1:${typeof address === "object" && address?.port}/games/encroach/`, {
        waitUntil: "networkidle",
      });
      await expect(button(page, "New campaign")).toBeVisible();
      let bytes = 0;
      for (const url of fetched) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
      test.info().annotations.push({ type: "first screen", description: `${bytes} bytes gzipped` });
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(300_000);

      await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
        "content",
        /^default-src 'none'/,
      );
      await beginSiege(page);
      await expect(page.locator('[data-landmark="end-round"]')).toBeVisible();
    } finally {
      server.close();
    }
  });
});

test("suspended audio is resumed by the next gesture", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.addEventListener("statechange", () => sessionStorage.setItem("audio", this.state));
        void this.suspend();
      }
    };
  });
  const audio = () => page.evaluate(() => sessionStorage.getItem("audio"));
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByLabel("Sound effects").check();
  await page.getByLabel("Volume").fill("0.2");
  await expect.poll(audio).toBe("suspended");
  await button(page, "Done").click();
  await expect.poll(audio).toBe("running");
});

test("the guided campaign points at the real controls, moves on as they are used, and can be skipped", async ({
  page,
}) => {
  await page.goto("?seed=1");
  await button(page, "Settings").click();
  await page.getByLabel("Guided campaign").check();
  await expectAccessible(page);
  await button(page, "Done").click();
  await button(page, "New campaign").click();
  await expect(button(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Fog of war").uncheck();
  await button(page, "Begin").click();
  await expect(page.getByRole("region", { name: "The island" })).toContainText("Gremlins");
  await button(page, "To arms").click();

  const guidance = page.getByRole("region", { name: "Guidance" });
  const threats = page.locator('[data-landmark="threats"]');
  await expect(guidance).toContainText("Hurt it, or it spreads");
  await expect
    .poll(async () => {
      const [ring, control] = [await page.locator(".coach-ring").boundingBox(), await threats.boundingBox()];
      return Math.abs((ring?.x ?? 99) - (control?.x ?? 0)) + Math.abs((ring?.y ?? 99) - (control?.y ?? 0));
    })
    .toBeLessThan(1);
  await expectAccessible(page);
  await threats.getByRole("button").first().click();
  await expect(guidance).toContainText(/March on it|Engage/);
  await button(page, /^Guide$/).click();
  const { intensity } = doomOf(newWorld(campaignSetup(basePack).world, 1));
  await expect(page.getByRole("dialog")).toContainText(`intensities add up to ${intensity.fatal},`);
  await page.keyboard.press("Escape");
  await button(page, "Skip guidance").click();
  await expect(guidance).toBeHidden();
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await expect(page.getByLabel("Guided campaign")).not.toBeChecked();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no lesson hides its control or the board, and the second commander is offered a threat of their own", async ({
    page,
  }) => {
    const guidance = page.getByRole("region", { name: "Guidance" });
    const landmark = (name: string) => page.locator(`[data-landmark="${name}"]`).first();
    const expectLesson = async (title: string, ...inSight: string[]) => {
      await expect(guidance).toContainText(title);
      for (const name of inSight) await expect.poll(() => overlap(guidance, landmark(name))).toBe(0);
    };
    await page.goto("?seed=3");
    await button(page, "Settings").tap();
    await page.getByLabel("Guided campaign").check();
    await button(page, "Done").tap();
    await button(page, "New campaign").tap();
    await page.getByLabel("Fog of war").uncheck();
    await button(page, "Begin").tap();
    await button(page, "To arms").tap();

    await expectLesson("Hurt it, or it spreads", "threats");
    await landmark("threats").getByRole("button").first().tap();
    await expectLesson("March on it", "march", "forecast");
    await landmark("march").tap();
    await expectLesson("Your other commander", "commanders");
    await landmark("commanders").tap();
    await expectLesson("End the turn", "end-turn", "threats");
    await button(page, "Show all").tap();
    await expectLesson("End the turn", "end-turn", "selection");

    await page.goto("about:blank");
    await page.goto("./?seed=3");
    await beginSiege(page, "tap");
    await expectLesson("Take your positions", "end-round", "board");
    await landmark("end-round").tap();
    await expectLesson("Strike first", "squads", "board", "spells");
    await page.setViewportSize({ width: 640, height: 360 });
    await expectLesson("Strike first", "squads", "board");
    await page.setViewportSize({ width: 1440, height: 900 });
    await expectLesson("Strike first", "squads", "board", "spells");
    await page.setViewportSize({ width: 640, height: 360 });
    await page.keyboard.press("K");
    await expectLesson("Cast a spell", "spells", "board");

    const siege = skirmishSchema.parse({ siege: true });
    const state = battleRules.start(skirmishSetup(basePack.army, basePack.battle, siege), 3);
    battleRules.play(state, { type: "end_round" });
    for (const squad of state.squads) squad.attacked = true;
    await openBattle(page, siege, state);
    await expectLesson("End the round", "end-round", "undo", "board");
  });

  test("the title, the guide and the campaign's options work by touch and pass axe", async ({ page }) => {
    await page.goto("./");
    await expect(button(page, "Workshop")).toBeInViewport();
    await expectAccessible(page);
    await button(page, "Guide").tap();
    for (const [chapter, named] of [
      ["Campaign", /Blight.*last march.*Walls.*Drill.*Watchtower.*Mutations.*Islands/],
      ["Army", /Commanders.*Units.*Leads.*Perks.*Spells/],
      ["Battle", "Fireball"],
      ["Foes", "Gremlin Shaman"],
      ["Puzzle", "Virus"],
      ["Credits", "game-icons.net"],
    ] as const) {
      await page.getByRole("dialog").getByRole("button", { name: chapter }).tap();
      await expect(page.getByRole("dialog")).toContainText(named);
      await expectAccessible(page);
    }
    await button(page, "Close").tap();
    await button(page, "New campaign").tap();
    await button(page, "Survive").tap();
    await page.getByLabel("Turns to survive").fill("soon");
    await button(page, "Begin").tap();
    await expect(page.getByRole("log")).toContainText("must be a whole number");
    await expectAccessible(page);
  });
});
