import { afterEach, expect, test, vi } from "vitest";
import { storedSettings } from "../../src/web/app/settings.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [{}, 0.6],
  [{ sound: true, volume: 0.2 }, 0.2],
  [{ sound: false, volume: 0.8 }, 0],
  [{ sound: true, volume: 0 }, 0],
  [{ sound: false, music: 0.4 }, 0.4],
  [{ sound: true, music: 0 }, 0],
  [{ sound: false, music: "loud" }, 0],
])("the settings %j open with the music at %d", (stored, music) => {
  vi.stubGlobal("document", { querySelector: () => null });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(stored), setItem: vi.fn() });
  expect(storedSettings().value).toMatchObject({ ...stored, music });
});
