import { expect, test } from "vitest";
import { below, createRandom } from "../../src/core/random.ts";
import { anyColour } from "../../src/puzzle/board/dealing.ts";

test.each([3, 4, 5, 6])("a new tile of %i colours is the one that `below` would draw", (colours) => {
  const [first, second] = [createRandom(colours), createRandom(colours)];
  // A draw's low half matters about once in 30,000.
  const differing = Array.from({ length: 200_000 }).filter(
    () => anyColour(first, colours) !== 1 + below(second, colours),
  );
  expect(differing).toHaveLength(0);
});
