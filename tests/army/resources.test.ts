import { expect, test } from "vitest";
import { NO_RESOURCES, plus, resourcesSchema } from "../../src/army/resources.ts";

test("a stock stops at the most that a save can hold", () => {
  const hoard = plus(plus(NO_RESOURCES, { gold: 1e9, wood: 2 }), { gold: 1e9, wood: 3 });
  expect(resourcesSchema.parse(hoard)).toEqual({ gold: 1e9, iron: 0, wood: 5, stone: 0 });
});
