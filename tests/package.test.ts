import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

/** npm packs the first three whatever `files` says. */
const PACKED = ["README.md", "LICENSE", "package.json", ...manifest.files];

const isPacked = (path: string) =>
  existsSync(path) && PACKED.some((packed) => `${path}/`.startsWith(`${packed}/`));

test("every relative link of the packed README and docs leads to a packed file", () => {
  const docs = readdirSync("docs", { recursive: true, encoding: "utf8" }).map((path) => `docs/${path}`);
  const pages = [...PACKED, ...docs].filter((path) => path.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [
      ...readFileSync(page, "utf8").matchAll(/\]\((?!\w+:)([^)#]+)[^)]*\)|\b(?:src|href)="(?!\w+:)([^"#]+)/g),
    ].map(([, inMarkdown, inHtml]) => ({
      page,
      to: posix.join(posix.dirname(page), inMarkdown ?? inHtml ?? ""),
    })),
  );
  expect(links).toContainEqual({ page: "README.md", to: "docs/modding.md" });
  expect(links.filter(({ to }) => !isPacked(to))).toEqual([]);
});
