import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../..", import.meta.url);
const examples = readFileSync(new URL("docs/parts.md", root), "utf8")
  .split("```js\n")
  .slice(1)
  .map((rest) => rest.slice(0, rest.indexOf("```")));

test.each([...examples.entries()])(
  "example %i of the parts page prints what its comments say",
  (_, input) => {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: root,
      input,
      encoding: "utf8",
    });
    expect(printed.trimEnd().split("\n")).toEqual(input.match(/(?<=\); \/\/ ).*/g));
  },
);
