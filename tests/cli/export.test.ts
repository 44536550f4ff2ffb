import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { markIn } from "../../src/content/export/page.ts";
import { FILE_LIST } from "../../src/content/export/site.ts";
import { unzipPack } from "../../src/content/zip.ts";
import { packFolder, scratchFolder } from "./encroach.ts";
import { run } from "./in-process.ts";

const MARKUP = '</script></title><!-- $& \u2028 "é"';
const LEVEL = { title: MARKUP, max_moves: 9 };

const textAt = (...path: string[]) => readFileSync(join(...path), "utf8");
const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
const refusal = (message: string) => ({ status: 2, message: expect.stringContaining(message) });

test("a single file links to nothing, holds the pack's own files, and keeps their text from being markup", async () => {
  const pack = packFolder({
    "a.json": LEVEL,
    "publishing.json": { id: "marsh-lights", title: MARKUP },
    "textures/modern/a.svg": "<svg/>",
    "notes.txt": "private",
    ".hidden.json": LEVEL,
  });
  symlinkSync(join(packFolder({ "b.json": LEVEL }), "b.json"), join(pack, "b.json"));
  const out = join(scratchFolder(), "game.html");
  await run("export", pack, "--out", out);

  const page = textAt(out);
  const { document } = parseHTML(page);
  expect(document.title).toBe(MARKUP);
  expect(document.querySelectorAll("script")).toHaveLength(1);
  expect(document.querySelectorAll("[src], [href]:not([href^='data:'])")).toHaveLength(0);
  expect(page.slice(0, 1024)).toContain('<meta charset="utf-8"');
  expect(markIn(page, "game")).toBe("marsh-lights");
  const zip = new Uint8Array(await (await fetch(markIn(page, "files") ?? "")).arrayBuffer());
  const { files = new Map() } = unzipPack(zip);
  expect([...files.keys()]).toEqual(["a.json", "publishing.json", "textures/modern/a.svg"]);
  expect(JSON.parse(strFromU8(files.get("a.json")))).toEqual(LEVEL);
  expect(JSON.parse(strFromU8(files.get("publishing.json")))).toEqual({ title: MARKUP });
});

test("a game keeps its id through edits, and another pack of its name has another, until the id is stated", async () => {
  const [first = "", second = ""] = [1, 2].map(() =>
    join(packFolder({ "my-pack/a.json": LEVEL }), "my-pack"),
  );
  const site = scratchFolder();
  const exported = async (pack: string) => {
    const { stderr } = await run("export", pack, "--out", site);
    return { stderr, id: markIn(textAt(site, "index.html"), "game") };
  };
  const { id } = await exported(first);
  writeFileSync(join(first, "a.json"), '{ "max_moves": 30 }');
  expect(await exported(`${first}/`)).toMatchObject({ id, stderr: "" });

  const moved = await exported(second);
  expect(moved.id).not.toBe(id);
  writeFileSync(join(second, "publishing.json"), /\{.*\}/.exec(moved.stderr)?.[0] ?? "");
  expect((await exported(second)).id).toBe(id);
});

test("a site replaces only its own files, and its service worker names only files that are there", async () => {
  const around = scratchFolder({
    "site/CNAME": "mine",
    "site/assets/logo.png": "mine",
    "outside.txt": "mine",
  });
  const site = join(around, "site");
  await run("export", packFolder({ "a.json": LEVEL }), "--out", site);
  const oldPack = markIn(textAt(site, "index.html"), "files") ?? "";
  const oldWorker = textAt(site, "sw.js");
  writeFileSync(join(site, FILE_LIST), `${textAt(site, FILE_LIST)}../outside.txt\n`.replaceAll("\n", "\r\n"));
  expect(existsSync(join(site, oldPack))).toBe(true);

  await run("export", packFolder({ "b.json": LEVEL }), "--out", site);
  const own = textAt(site, FILE_LIST).trim().split("\n");
  expect(own).not.toContain(oldPack);
  expect(filesIn(site)).toEqual([...own, "CNAME", "assets", "assets/logo.png"].sort());
  expect(textAt(around, "outside.txt")).toBe("mine");
  expect(textAt(site, "sw.js")).not.toBe(oldWorker);
  const kept = [...textAt(site, "sw.js").matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url);
  expect(own.filter((path) => !kept.includes(path))).toEqual([FILE_LIST, "licenses.txt", "sw.js"]);
  expect(own).toEqual(expect.arrayContaining(kept));
  // GitHub Pages leaves such files out.
  expect(own.filter((path) => /(^|\/)[_.]/.test(path))).toEqual([]);
  for (const { src } of JSON.parse(textAt(site, "manifest.webmanifest")).icons) expect(kept).toContain(src);

  writeFileSync(join(site, "index.html"), "My new home page");
  await expect(run("export", "--out", site)).rejects.toMatchObject(refusal("has index.html, not from"));
});

test("a zip is replaced, unless files were added to it", async () => {
  const out = join(scratchFolder(), "game.zip");
  await run("export", "--out", out);
  const first = readFileSync(out);
  await run("export", "--out", out);
  expect(readFileSync(out).equals(first)).toBe(true);
  writeFileSync(out, zipSync({ ...unzipSync(first), "notes.txt": strToU8("mine") }, { level: 0 }));
  await expect(run("export", "--out", out)).rejects.toMatchObject(refusal("not an earlier export"));
});

test.each([
  ["page.html", "not an earlier export"],
  ["pack.zip", "not an earlier export"],
  ["blog", "has index.html, not from an earlier export"],
  ["notes", "is a file"],
])("%s is left as it is", async (name, message) => {
  const mine = { "page.html": "mine", "pack.zip": "mine", "blog/index.html": "mine", notes: "mine" };
  const folder = scratchFolder(mine);
  const before = filesIn(folder);
  await expect(run("export", "--out", join(folder, name))).rejects.toMatchObject(refusal(message));
  expect(filesIn(folder)).toEqual(before);
  for (const path of Object.keys(mine)) expect(textAt(folder, path)).toBe("mine");
});

test.each([
  [{ "a.json": { max_moves: "many" } }, /a\.json:2:\d+: error/],
  [{ "a.json": LEVEL, "publishing.json": { id: "my game" } }, /publishing\.json:2:\d+: error.*8 to 64/],
])("a pack with errors is refused with them", async (contents, diagnostic) => {
  const folder = scratchFolder();
  await expect(run("export", packFolder(contents), "--out", folder)).rejects.toMatchObject({ status: 1 });
  expect(process.stderr.write).toHaveBeenCalledWith(expect.stringMatching(diagnostic));
  expect(filesIn(folder)).toEqual([]);
});
