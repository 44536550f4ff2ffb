import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { campaignOptionsSchema } from "../../src/campaign/setup.ts";
import { formatDiagnostic } from "../../src/content/diagnostic.ts";
import { below, createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { type Link, LONGEST_LINK, packLink, unpackLink } from "../../src/history/link/format.ts";
import {
  campaignLink,
  differenceFrom,
  lackFor,
  levelLink,
  loadLevelLink,
} from "../../src/history/link/links.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { baseFiles, basePack, packWith } from "../support/packs.ts";
import { quickPack } from "../support/quick-campaign.ts";

const options = campaignOptionsSchema.parse({
  victory: { kind: "survive", turns: 9 },
  locked: ["crown", "snail"],
  ladder: 2,
  fog: false,
});
const island = campaignLink(quickPack, options, 77);

function packed(link: Link): string {
  const text = packLink(link);
  if (text.refused) throw new Error(text.message);
  return text.value;
}

const forged = (json: object) =>
  deflateSync(JSON.stringify({ encroach: "link", version: 1, ...json })).toString("base64url");

const messageFor = async (text: string) => {
  const opened = await unpackLink(text);
  return opened.refused ? opened.message : "opened";
};

test("an island arrives with its seed and all its options, also at the end of a sentence", async () => {
  expect(packed(island)).toMatch(/^[\w-]+$/);
  expect(await unpackLink(`${packed(island)}). Try it!`)).toEqual({
    value: { ...island, seed: 77, options },
  });
});

test("a link of version 1 opens as it was written", async () => {
  const link =
    "eJwVx0EKwkAMQNG7_HUo1Y2QpTcZOkFD20yZVEFL7y6-3TuwmHor0xNl8ZgR3tbTW6AXYfaoKFNZt-KPQFhLtfsHZRyuw4jQX4vl_whpVtGb0LbdWyR6kP41lNxL1NIr5_kDdrIk1g";
  expect(await unpackLink(link)).toMatchObject({ value: { seed: 7, options: { size: "standard" } } });
});

test("the receiver is told of another pack or version, and of what their pack lacks", () => {
  expect([differenceFrom(island, quickPack), lackFor(island, quickPack)]).toEqual([undefined, undefined]);
  expect(differenceFrom(island, basePack)).toMatch(/another pack/);
  expect(differenceFrom({ ...island, madeBy: "9.0.0" }, quickPack)).toMatch(/Encroach 9\.0\.0/);
  const onlyLevels = packWith({ "one.json": { max_moves: 9 } });
  expect(differenceFrom(campaignLink(basePack, options, 1), onlyLevels)).toBeUndefined();
  const calm = campaignLink(quickPack, campaignOptionsSchema.parse({ difficulty: "Calm" }), 1);
  expect(lackFor(calm, basePack)).toMatch(/Calm/);
});

test("every level of the base pack, and one with spreaders of its own, arrives as the same puzzle", async () => {
  const file = { title: "Höhle 🕳", spreader_type: "moss", layout: ["0 S 0", "0 0 0", "0 0 S:unlisted"] };
  const kinds = [
    { id: "moss", pattern: "knight", mutation: { into: "tree", afterMoves: 2 } },
    { id: "tree", grace: 7 },
    { id: "unused" },
  ];
  const own = packWith({ "Höhle 12.json": file, "spreaders.json": { kinds } });
  const cave = required(own.levels[0], "level");
  const link = levelLink(cave, file, own.spreaders);
  expect(link.spreaders).not.toContain("unused");
  expect(await unpackLink(packed(link))).toEqual({ value: link });
  const there = required(loadLevelLink(baseFiles, link).pack, "pack");
  expect(puzzleSetup(required(there.levels[0], "level"), there.spreaders)).toEqual(
    puzzleSetup({ ...cave, name: "H_hle_12" }, own.spreaders),
  );

  for (const level of basePack.levels) {
    const text = new TextDecoder().decode(baseFiles.get(`levels/${level.name}.json`));
    expect(packLink(levelLink(level, JSON.parse(text), basePack.spreaders)).refused).toBeUndefined();
  }
});

test("a linked level goes through the loader's limits", () => {
  const faultsOf = (level: string) => {
    const { pack, diagnostics } = loadLevelLink(baseFiles, {
      kind: "level",
      name: "a",
      level,
      spreaders: '{"kinds":[]}',
    });
    expect(pack).toBeUndefined();
    return diagnostics.map(formatDiagnostic).join();
  };
  expect(faultsOf('{"grid_width":4000,"max_moves":5}')).toMatch(/grid_width.*16/);
  expect(faultsOf('{"max_moves":1000000}')).toMatch(/max_moves.*999/);
  expect(faultsOf(`{"layout":${"[".repeat(9000)}${"]".repeat(9000)}}`)).toMatch(/64/);
});

test("a link that is cut off anywhere or mistyped says so", async () => {
  const whole = packed(island);
  for (let length = 0; length < whole.length; length++)
    expect(await messageFor(whole.slice(0, length))).toMatch(/cut off/);
  const mistyped = whole.slice(0, 50) + (whole[50] === "A" ? "B" : "A") + whole.slice(51);
  expect(await messageFor(mistyped)).toMatch(/mistyped/);
});

test("a newer link, and one with an option that is not known, are refused", async () => {
  expect(await messageFor(forged(island))).toBe("opened");
  expect(await messageFor(forged({ version: 2 }))).toMatch(/comes from a newer version/);
  expect(await messageFor(forged({ ...island, options: { tides: true } }))).toMatch(/does not have/);
  expect(await messageFor(forged({ kind: "level", name: "../units", level: "{}", spreaders: "{}" }))).toMatch(
    /does not have/,
  );
});

test("a link beyond the limits is neither made nor opened", async () => {
  const random = createRandom(1, "bot");
  const noise = Array.from({ length: LONGEST_LINK }, () => below(random, 36 ** 2).toString(36)).join("");
  for (const level of [noise, " ".repeat(1_000_000)]) {
    const link = { kind: "level", name: "a", level, spreaders: "" } as const;
    expect(packLink(link)).toMatchObject({ message: expect.stringMatching(/at most 6,000 characters/) });
    expect(await messageFor(forged(link))).toMatch(/at most 6,000 characters/);
  }
});
