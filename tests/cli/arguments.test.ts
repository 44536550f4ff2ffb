import { expect, test } from "vitest";
import { oneOf, parsePart, parseShare, parseShareRange, wholeNumber } from "../../src/cli/arguments.ts";

test("a share may be a fraction or a percentage", () => {
  expect(["0.573", ".573", "57.3%", "57.3", "1", "1%", "0"].map(parseShare)).toEqual([
    0.573, 0.573, 0.573, 0.573, 1, 0.01, 0,
  ]);
});

test("a range may leave an end open", () => {
  expect(["0.4..0.6", "40%..60%", "40..60", "0..1", "0.9..", "..30%"].map(parseShareRange)).toEqual([
    [0.4, 0.6],
    [0.4, 0.6],
    [0.4, 0.6],
    [0, 1],
    [0.9, 1],
    [0, 0.3],
  ]);
});

test("what is not a value is refused, with the way to write one", () => {
  for (const text of ["", "-0.1", "101", "0,6", "half"])
    expect(() => parseShare(text)).toThrow("such as 0.6");
  for (const text of ["0.6..0.4", "0.5", "a..b", "0..101"])
    expect(() => parseShareRange(text)).toThrow("0.4..0.6");
  for (const text of ["0/2", "3/2", "1", "1/0"]) expect(() => parsePart(text)).toThrow("such as 2/4");
  for (const text of ["", "0", "1.5", "10x", "0x5", "11"])
    expect(() => wholeNumber(1, 10)(text)).toThrow("1 to 10");
  expect(() => oneOf(["random", "greedy"])("gredy")).toThrow("Did you mean `greedy`?");
});
