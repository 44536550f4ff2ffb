import type { Files } from "../../content/pack.ts";

// Only the workshop reads the targets, so they come with it.
const texts = import.meta.glob<string>(["./**/*.json", "!./targets.json"], {
  base: "../../../packs/base",
  query: "?raw",
  import: "default",
  eager: true,
});

export function bundledBaseFiles(): Files {
  const encoder = new TextEncoder();
  return new Map(
    Object.entries(texts).map(([path, text]) => [path.slice("./".length), encoder.encode(text)]),
  );
}
