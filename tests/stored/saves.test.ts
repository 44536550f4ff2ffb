import { expect, test, vi } from "vitest";
import { Saves, slotFor, slotForRestart } from "../../src/web/storage/saves.ts";
import { CAMPAIGN, SIEGE, saveAfter } from "../history/support.ts";
import { basePack } from "../support/packs.ts";
import { storeOver } from "./memory-shelf.ts";

const siege = saveAfter(SIEGE, 2);
const slot = slotFor(siege, "title");

async function withSiege() {
  const kept = new Map([["content/unused", ["text"]]]);
  const { store, shelf } = storeOver(kept);
  const saves = new Saves(store);
  saves.keepContent(basePack);
  await saves.keep(slot, siege);
  return { kept, shelf, saves };
}

test("clean-up drops only content that no save uses", async () => {
  const { kept, saves } = await withSiege();
  await saves.dropUnusedContent();
  expect([...kept.keys()]).toEqual([`content/${basePack.hash}`, `save/${slot}`]);
});

test.each(["keys", "copies"] as const)(
  "clean-up keeps a save's content when reading %s fails",
  async (call) => {
    const { kept, shelf, saves } = await withSiege();
    const listing = vi.spyOn(shelf, call).mockRejectedValue(new Error("Lost the connection"));
    if (call === "keys") listing.mockResolvedValueOnce([...kept.keys()]);
    await saves.dropUnusedContent();
    expect(kept.has(`content/${basePack.hash}`)).toBe(true);
  },
);

test("a save from a newer version is exported with its content, so that it opens there", async () => {
  const { kept, saves } = await withSiege();
  const newer = { encroach: "save", version: 99, ...siege };
  kept.set(`save/${slot}`, [JSON.stringify(newer)]);
  expect(JSON.parse(await saves.exported(slot))).toEqual({ ...newer, sources: basePack.sources });
});

test("a siege whose content is gone is set aside when a new one takes its slot", async () => {
  const { kept, saves } = await withSiege();
  kept.delete(`content/${basePack.hash}`);
  expect(await saves.unfinished(slot)).toBeUndefined();
  await saves.keep(slot, saveAfter(SIEGE, 0));
  const steps = (await saves.list()).map(({ opened }) => !opened.refused && opened.value.steps.length);
  expect(steps.sort()).toEqual([0, 2]);
});

test("restarting an imported siege leaves the player's own alone, and a campaign is never replaced", () => {
  expect(slotForRestart(siege, `${slot}-imported`)).toBe(`${slot}-imported`);
  expect(slotForRestart(saveAfter(CAMPAIGN, 0), "title/campaign-1-1")).not.toBe("title/campaign-1-1");
});
