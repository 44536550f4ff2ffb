import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { zipPack } from "../../src/content/zip.ts";
import { required } from "../../src/core/required.ts";
import { starsOf } from "../../src/puzzle/queries.ts";
import { puzzleRules, puzzleSetup } from "../../src/puzzle/rules.ts";
import { basePack, filesOf } from "../support/packs.ts";
import { cellButton, dropFile, playedOut, playPuzzleAction } from "./drivers/puzzle.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const WINNING_SWAP = { type: "swap", from: [2, 0], to: [2, 1] } as const;

/** Won by its first move, with three stars and a long bonus. */
const easy = (title: string) => ({
  title,
  max_moves: 60,
  spreader_target: true,
  theme: "paper",
  hard_textures: { slab: ["whole.svg", "cracked.svg"] },
  layout: ["2 3 1 4 5", "1 1 2 S 3", "3 4 5 6 2", "4 5 6 2 H2:slab"],
});

const square = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="${fill}"/></svg>`;

const PACK = zipPack(
  filesOf({
    "levels/1.json": easy("Ash"),
    "levels/2.json": easy("Birch"),
    "levels/3.json": easy("Cedar"),
    "textures/paper/spreader_virus.svg": square("#f0f"),
    "textures/paper/whole.svg": square("#0ff"),
    "textures/paper/cracked.svg": square("#ff0"),
  }),
);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function openOwnTrail(page: Page): Promise<void> {
  await dropFile(page, "woods.zip", PACK);
  await expect(page.getByRole("log")).toContainText("woods.zip");
  await button(page, "Puzzle trail").click();
}

/** The first seed on which the greedy bot wins the base pack's first level. */
function firstWin() {
  const setup = puzzleSetup(required(basePack.levels[0], "first level"), basePack.spreaders);
  for (let seed = 1; seed < 100; seed++) {
    const state = puzzleRules.start(setup, seed);
    const actions = playedOut(state);
    if (state.outcome?.won) return { seed, actions, stars: starsOf(state) };
  }
  throw new Error("The bot never wins the first level");
}

test("a level exported, imported and won by dragging opens the next, and its stars survive a reload", async ({
  page,
}) => {
  const { seed, actions, stars } = firstWin();
  await page.goto(`./?seed=${seed}`);
  await button(page, "Puzzle trail").click();
  await button(page, /^Level 2,.*locked$/).click();
  await expect(page.getByRole("log")).toContainText("Win level 1 first.");
  await expectAccessible(page);

  await button(page, /^Level 1,/).click();
  await playPuzzleAction(page, required(actions[0], "first move"));
  await expect(page.locator(".puzzle-moves")).toContainText("1 of");
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export save").click()]);
  await page.goto("./");
  await dropFile(page, "level.json", readFileSync(await download.path()));
  for (const action of actions.slice(1)) await playPuzzleAction(page, action);
  await expect(page.getByRole("dialog", { name: "Level complete" }).getByRole("img")).toHaveAccessibleName(
    `${stars} of 3 stars`,
  );
  await expectAccessible(page);

  await button(page, "Back to the trail").click();
  await expect(button(page, /^Level 1,/)).toBeVisible();
  await page.reload();
  await expect(button(page, /^Level 1,/)).toHaveAccessibleName(new RegExp(`${stars} of 3 stars$`));
  await expect(button(page, /^Level 2,/)).toHaveAttribute("aria-current", "step");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    required(basePack.levels[1], "second level").title,
  );
});

test("a pack has its own open trail and textures, and a booster once spent stays spent", async ({ page }) => {
  await page.goto("./?seed=1");
  await openOwnTrail(page);
  // Reduced motion is on, so not even the beacon on the next level pulses.
  await expect(page.locator("[aria-current=step]")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await button(page, "Level 2, Birch, 0 of 3 stars").click();
  const pixelAt = (across: number, down: number) => () =>
    page
      .locator(".puzzle-board > canvas")
      .last()
      .evaluate(
        (canvas: HTMLCanvasElement, share) => {
          const [x, y] = [canvas.width * share.across, canvas.height * share.down];
          return [...(canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [])];
        },
        { across, down },
      );
  await expect(button(page, /^Hammer/)).toBeDisabled();
  await expect.poll(pixelAt(0.68, 0.39)).toEqual([255, 0, 255, 255]);
  await expect.poll(pixelAt(0.84, 0.8)).toEqual([0, 255, 255, 255]);
  await playPuzzleAction(page, WINNING_SWAP);
  await button(page, "Next level").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cedar");
  await playPuzzleAction(page, WINNING_SWAP);
  await expect(page.getByRole("dialog")).toContainText("Your stars earned a hammer.");
  await button(page, "Back to the trail").click();

  await button(page, /^Level 1,/).click();
  await expect(button(page, /^Hammer/)).toContainText("×1");
  await button(page, /^Hammer/).dblclick();
  await cellButton(page, [3, 1]).dblclick();
  await button(page, "Play again").dblclick();
  await expect(cellButton(page, [3, 1])).toHaveAccessibleName(/spreader/);
  await page.reload();
  await expect(button(page, /^Hammer/)).toContainText("×0");
  await expect(page.getByText("1 more star earns a shuffle.")).toBeVisible();

  await page.goto("./");
  await button(page, "Remove").click();
  await button(page, "Puzzle trail").click();
  await expect(page.getByText(`0 of ${3 * basePack.levels.length} stars`, { exact: true })).toBeVisible();
});

test("the bonus can be skipped, and a win is kept though the page closes while it plays", async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage["encroach-settings"] = JSON.stringify({
      speed: "normal",
      reducedMotion: true,
      sound: false,
    });
  });
  await page.goto("./?seed=1");
  await openOwnTrail(page);
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ash");
  await playPuzzleAction(page, WINNING_SWAP);
  await button(page, "Skip the bonus").dblclick();
  await button(page, "Next level").dblclick();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Birch");
  await playPuzzleAction(page, WINNING_SWAP);
  await expect(button(page, "Skip the bonus")).toBeVisible();
  await page.goto("./");
  await openOwnTrail(page);
  await expect(button(page, /^Level 2,/)).toHaveAccessibleName("Level 2, Birch, 3 of 3 stars");
});
