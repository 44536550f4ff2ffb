import fc from "fast-check";
import { expect, test } from "vitest";
import {
  mergeShards,
  reviewShards,
  runsOfPart,
  type Shard,
  shardFromJson,
  shardToJson,
} from "../../src/lab/shards.ts";
import { addToTable, emptyTally } from "../../src/lab/tally.ts";

function shard(index: number, count: number, inputsHash = "same"): Shard {
  const tally = { ...emptyTally(), runs: 10, wins: index };
  addToTable(tally, "losses", "__proto__", 10 - index);
  return {
    kind: "puzzle",
    seed: 1,
    index,
    count,
    inputsHash,
    measurements: [{ heading: { name: "ice" }, tally }],
  };
}

const review = (...shards: Shard[]) =>
  reviewShards(shards.map((each, place) => ({ file: "abc".charAt(place), shard: each })));

test("the parts of a simulation cover every run once", () => {
  const property = fc.property(fc.nat(1_000_000_000), fc.integer({ min: 1, max: 50 }), (runs, count) => {
    const parts = Array.from({ length: count }, (_, place) => runsOfPart(runs, { index: place + 1, count }));
    expect([...parts.map(({ from }) => from), runs]).toEqual([0, ...parts.map(({ to }) => to)]);
  });
  fc.assert(property, { seed: 1 });
});

test("a whole set of shards merges, in any order", () => {
  expect(review(shard(2, 2), shard(1, 2))).toEqual([]);
  const [merged] = mergeShards([shard(2, 2), shard(1, 2)]).measurements;
  expect(merged?.tally).toMatchObject({
    runs: 20,
    wins: 3,
    tables: { losses: new Map([["__proto__", 17]]) },
  });
});

test("missing, repeated and foreign shards are named", () => {
  expect(review(shard(1, 3), shard(3, 3))).toEqual(["Shard 2/3 is missing."]);
  expect(review(shard(1, 2), shard(2, 2), shard(1, 2))).toEqual(["Shard 1/2 is repeated: a, c."]);
  expect(review(shard(1, 2), shard(2, 3))).toEqual(["b is one of 3 shards, but a is one of 2."]);
  expect(review(shard(1, 2), shard(2, 2, "other"))).toEqual([
    expect.stringContaining("b does not belong with a"),
  ]);
});

test("a shard survives JSON, and is refused once changed", () => {
  const text = JSON.stringify(shardToJson(shard(1, 2)));
  expect(shardFromJson(JSON.parse(text))).toMatchObject(shard(1, 2));
  expect(shardFromJson(JSON.parse(text.replace('"wins":1', '"wins":9')))).toBeUndefined();
  expect(shardFromJson({ results: [] })).toBeUndefined();
});
