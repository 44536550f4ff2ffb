import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { AuditReport } from "../../src/lab/audit/report.ts";
import { basePack } from "../support/packs.ts";
import { SMALL_FILES } from "../support/small-pack.ts";
import { encroach, packFolder, scratchFolder } from "./encroach.ts";

test("audit shows progress, and gives JSON and a report with charts", async () => {
  const html = join(scratchFolder(), "audit.html");
  const args = ["audit", packFolder(SMALL_FILES), "--only", "building", "--runs", "2", "--json"];
  const { status, stdout, stderr } = await encroach(...args, "--workers", "2", "--html", html);
  expect(status).toBe(0);
  expect(stderr).toContain("50%");

  const { results, economy }: AuditReport = JSON.parse(stdout);
  const places = basePack.overworld.nodes.nodes.filter(({ category }) => category !== "threat");
  expect(results.map(({ id }) => id).sort()).toEqual(places.map(({ id }) => id).sort());
  for (const result of results) {
    expect(result).toMatchObject({ kind: "building", measuredIn: "campaigns", verdict: "noisy" });
  }
  expect(economy.at(-1)?.gold.earned).toBeGreaterThan(0);
  expect(readFileSync(html, "utf8").match(/<svg/g)).toHaveLength(3);
}, 60_000);

test("audit says so when a pack lacks the kind", async () => {
  const pack = packFolder({
    "spells.json": { spells: [] },
    "campaign.json": { start: { spells: [] } },
    // They would bring their own.
    "commanders.json": [],
  });
  const { status, stdout, stderr } = await encroach(
    "audit",
    pack,
    "--only",
    "spell",
    "--runs",
    "1",
    "--json",
  );
  expect([status, JSON.parse(stdout).results]).toEqual([0, []]);
  expect(stderr).toContain("The pack has no spells.");
});
