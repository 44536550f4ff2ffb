import type { Files } from "../../content/pack.ts";

const texts = import.meta.glob<string>("./**/*.json", {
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
