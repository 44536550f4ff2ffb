import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path: string) => readFileSync(`${root}${path}`, "utf8");
const examples = [...read("docs/library.md").matchAll(/^```js\n(.*?)^```/gms)].map(([, code = ""]) => code);

/** `console.log(x); // 15` promises that it prints 15. */
const PROMISE = /^console\.log\((.*)\); \/\/ (.*)$/gm;

test("the library's page has an example for every entry point", () => {
  for (const entry of Object.keys(JSON.parse(read("package.json")).exports)) {
    expect(examples.join("")).toContain(`from "encroach${entry.slice(1)}"`);
  }
});

test("its examples run on the built package, and print what they promise", async () => {
  // One process loads them all. A module made from text cannot resolve a package's name, so it gets URLs.
  const program = `for (const code of ${JSON.stringify(examples.map((code) => code.replace(PROMISE, 'console.log("=>", $1);')))}) {
    const linked = code.replace(/(?<=from ")encroach[^"]*/g, (name) => import.meta.resolve(name));
    await import("data:text/javascript," + encodeURIComponent(linked));
  }`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: root,
  });
  const promised = [...examples.join("").matchAll(PROMISE)].map(([, , value]) => `=> ${value}`);
  expect(promised.length).toBeGreaterThanOrEqual(examples.length);
  expect(stdout.match(/^=> .*$/gm)).toEqual(promised);
});
