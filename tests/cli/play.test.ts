import { once } from "node:events";
import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { createGameServer, type Served } from "../../src/cli/server/game-server.ts";
import { offlineTags } from "../../src/content/export/page.ts";
import { unzipPack } from "../../src/content/zip.ts";
import { encroach, scratchFolder } from "./encroach.ts";

const LEVEL = '{ "max_moves": 20 }';

async function serve(served: Served, page = "<head></head>") {
  const site = scratchFolder({
    "web/index.html": page,
    "web/sw.js": "keepOffline()",
    "web/assets/game.js": "play()",
    "web/.env": "private",
    "private.txt": "private",
  });
  const server = createGameServer(join(site, "web"), served);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  const port = typeof address === "object" ? address?.port : undefined;
  const open = (path: string, headers = {}) =>
    new Promise<IncomingMessage>((resolve) => get({ host: "127.0.0.1", port, path, headers }, resolve));
  const text = async (path: string) => (await buffer(await open(path))).toString();
  return { port, open, text };
}

test("the page is told what there is to load", async () => {
  const folder = scratchFolder({ "a.json": LEVEL });
  const page = async (served: Served) => (await serve(served)).text("/?debug");
  expect(await page({})).toBe("<head></head>");
  expect(await page({ pack: folder })).toBe('<head><meta name="encroach-pack" content="pack"></head>');
  expect(await page({ pack: join(folder, "a.json") })).toContain('content="level"');
  expect(await page({ replay: "{}" })).toBe('<head><meta name="encroach-replay" content=""></head>');
  expect(await (await serve({ replay: "[1]" })).text("/replay.json")).toBe("[1]");
});

test("it leaves no service worker on its port", async () => {
  const { text } = await serve({}, `<head>${offlineTags("1").join("")}</head>`);
  expect(await text("/")).toBe("<head></head>");
  expect(await text("/sw.js")).toContain("registration.unregister()");
});

test("it serves the game and nothing around it, and only under its own name", async () => {
  const { open, text } = await serve({});
  expect(await text("/assets/game.js")).toBe("play()");
  for (const path of ["/../private.txt", "/%2e%2e/private.txt", "/.env", "/assets/", "/%", "/pack.zip"]) {
    expect([path, (await open(path)).statusCode]).toEqual([path, 404]);
  }
  expect((await open("/", { host: "localhost.example" })).statusCode).toBe(403);
});

test("pack.zip has the folder's files as they are now, but nothing hidden or outside it", async () => {
  const folder = scratchFolder({
    "pack/a.json": LEVEL,
    "pack/textures/modern/a.svg": "<svg/>",
    "pack/.hidden.json": LEVEL,
    "pack/.git/config": "private",
    "pack/README.md": "Notes",
    "pack/schemas/level.json": "{}",
    "pack/world_map.json": '{ "worlds": [] }',
    "outside/notes.txt": "private",
    "outside/b.json": LEVEL,
  });
  symlinkSync(join(folder, "outside/b.json"), join(folder, "pack/b.json"));
  symlinkSync(join(folder, "outside"), join(folder, "pack/levels"));
  symlinkSync(join(folder, "pack/.hidden.json"), join(folder, "pack/c.json"));
  symlinkSync(join(folder, "outside/notes.txt"), join(folder, "pack/notes.txt"));
  const { open } = await serve({ pack: join(folder, "pack") });
  writeFileSync(join(folder, "pack/a.json"), "{");
  const { files = new Map() } = unzipPack(await buffer(await open("/pack.zip")));
  expect([...files.keys()]).toEqual([
    "README.md",
    "a.json",
    "schemas/level.json",
    "textures/modern/a.svg",
    "world_map.json",
  ]);
  expect(Buffer.from(files.get("a.json")).toString()).toBe("{");
});

test("last-good.zip has the files as they last were without errors", async () => {
  const folder = scratchFolder({ "a.json": LEVEL });
  const { open } = await serve({ pack: folder });
  const levelIn = async (path: string) =>
    new TextDecoder().decode(unzipPack(await buffer(await open(path))).files?.get("a.json"));
  for (const text of ['{ "max_moves": 21 }', '{ "max_moves": 0 }']) {
    writeFileSync(join(folder, "a.json"), text);
    expect(await levelIn("/pack.zip")).toBe(text);
    await expect.poll(() => levelIn("/last-good.zip")).toBe('{ "max_moves": 21 }');
  }
});

test("each save sends a message, also one made by renaming", async () => {
  const folder = scratchFolder({ "levels/a.json": LEVEL });
  const events = await (await serve({ pack: folder })).open("/pack-events");
  expect(events.headers["content-type"]).toBe("text/event-stream");
  for (const moves of [21, 22]) {
    writeFileSync(join(folder, "levels/a.json.tmp"), `{ "max_moves": ${moves} }`);
    renameSync(join(folder, "levels/a.json.tmp"), join(folder, "levels/a.json"));
    expect(String(await once(events, "data"))).toBe("data: saved\n\n");
  }
  events.destroy();
});

test("a broken pack prints its diagnostics and is not served", async () => {
  const { status, stderr } = await encroach(
    "play",
    scratchFolder({ "a.json": '{ "moves": 0 }' }),
    "--no-open",
  );
  expect(status).toBe(1);
  expect(stderr).toContain("a.json:1:12: error: `max_moves` must be");
});

test("a busy port gets a clear message", async () => {
  const { port } = await serve({});
  const { status, stderr } = await encroach("play", "--port", String(port), "--no-open");
  expect(status).toBe(2);
  expect(stderr).toContain(`Cannot use port ${port}: address already in use.`);
});
