import { expect } from "@playwright/test";
import { build } from "vite";
import { required } from "../../src/core/required.ts";
import type { Occasion } from "../../src/web/music/mood.ts";
import { beginSiege } from "./drivers/battle.ts";
import type { Cue } from "./drivers/render-music.ts";
import { SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const cue = (occasion: Occasion, seconds: number, doom = 0): Cue => [{ occasion, doom }, seconds];

test("every mood and change of mood is quiet, audible and free of clicks at full volume", async ({
  page,
}) => {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      lib: { entry: "tests/browser/drivers/render-music.ts", formats: ["iife"], name: "music" },
    },
  });
  for (const bundle of [built].flat())
    if ("output" in bundle) await page.addScriptTag({ content: bundle.output[0].code });

  const moods = [cue("map", 7), cue("map", 8, 60), cue("map", 9, 100)];
  moods.push(cue("purge", 7), cue("battle", 7), cue("boss", 7));
  const hurried = (["map", "boss", "purge", "map", "battle", "boss"] as const).map((occasion) =>
    cue(occasion, 0.5),
  );
  const cues: Cue[] = [...moods, ...hurried, [undefined, 6]];
  const heard = await page.evaluate((cues) => measureMusic(cues), cues);
  test.info().annotations.push({ type: "music", description: JSON.stringify(heard) });

  // The rest of the range is left to the sound effects.
  expect(heard.peak).toBeLessThan(0.35);
  expect(heard.click).toBeLessThan(heard.faintClick / 10);
  expect(heard.end).toBeLessThan(0.001);
  for (const { rms } of heard.parts.slice(0, moods.length)) {
    expect(rms).toBeGreaterThan(0.01);
    expect(rms).toBeLessThan(0.05);
  }

  // Moods are compared on the same measure, since a tune or its absence changes the level too.
  const opening = async (alone: Cue) =>
    required((await page.evaluate((cues) => measureMusic(cues), [alone])).parts[0], "part");
  const calm = await opening(cue("map", 5));
  const doomed = await opening(cue("map", 5, 100));
  const battle = await opening(cue("battle", 5));
  const boss = await opening(cue("boss", 5));
  test
    .info()
    .annotations.push({ type: "openings", description: JSON.stringify({ calm, doomed, battle, boss }) });
  for (const dark of [doomed, battle]) expect(dark.depth).toBeGreaterThan(1.2 * calm.depth);
  expect(boss.depth).toBeGreaterThan(battle.depth);
  expect(boss.rms).toBeGreaterThan(battle.rms);
});

test("music is fetched only if it is on, waits for a gesture, and stops while the tab is hidden", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const count = (name: string) => sessionStorage.setItem(name, `${Number(sessionStorage[name] ?? 0) + 1}`);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        count("contexts");
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      override start(when: number) {
        super.start(when);
        count("notes");
      }
    };
    const glide = AudioParam.prototype.setTargetAtTime;
    AudioParam.prototype.setTargetAtTime = function (target, ...timing) {
      sessionStorage.setItem("level", `${target}`);
      return glide.call(this, target, ...timing);
    };
  });
  const noted = (name: string) => page.evaluate((name) => Number(sessionStorage[name] ?? 0), name);
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  let fetches = 0;
  page.on("request", (request) => {
    if (request.url().includes("/music-player-")) fetches++;
  });
  const field = page.locator('[data-landmark="end-round"]');

  await page.goto("./");
  await beginSiege(page);
  await field.waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Music")).toHaveValue("0");
  expect(fetches).toBe(0);
  await page.getByLabel("Sound effects").check();
  await page.getByLabel("Volume").fill("0.2");
  await page.getByLabel("Music").fill("0.5");
  await expect.poll(() => noted("notes")).toBeGreaterThan(0);
  expect([fetches, await noted("contexts")]).toEqual([1, 1]);

  await setHidden(true);
  expect(await noted("level")).toBe(0);
  const before = await noted("notes");
  await setHidden(false);
  await expect.poll(() => noted("notes")).toBeGreaterThan(before);

  await page.reload({ waitUntil: "networkidle" });
  await expect.poll(() => noted("contexts")).toBe(2);
  await expect.poll(() => noted("level")).toBe(0);
  const beforeGesture = await noted("notes");
  await page.keyboard.press("n");
  await expect.poll(() => noted("notes")).toBeGreaterThan(beforeGesture);
  expect(fetches).toBe(2);
});
