import { deflateSync, strFromU8, strToU8 } from "fflate";
import { escapeHtml } from "../../core/html.ts";
import { required } from "../../core/required.ts";
import type { LoadedBuild } from "./build.ts";
import type { Game } from "./game.ts";
import { markTag, withHead } from "./page.ts";

// A single file holds the site's own assets. They name each other by relative paths, which mean nothing there, so
// each path becomes a name that an import map leads to a blob. Screens and workers still load when first needed.

/** What `web/export/unpack.ts` finds in the page. Scripts and styles are by their names in the import map. */
export interface Packed {
  readonly scripts: Record<string, string>;
  readonly styles: Record<string, string>;
  readonly first: { readonly script: string; readonly styles: readonly string[] };
}

const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const mappedName = (path: string) => `encroach:/${fileName(path)}`;
const dataUrl = (type: string, bytes: Uint8Array) => `data:${type};base64,${btoa(strFromU8(bytes, true))}`;

const NOTHING = mappedName("nothing");

/** A blob gains nothing by being fetched ahead, and Firefox fails it if its module is running already. */
function withoutPreloads(script: string): string {
  return script.replace(/^const __vite__mapDeps=.*?\]/, (list) =>
    list.replace(/"[^"]+\.js"/g, `"${NOTHING}"`),
  );
}

function packAssets({ files, script, styles }: LoadedBuild): Packed {
  const assets = new Map([...files].map(([path, bytes]) => [fileName(path), bytes]));
  const texts = (ending: string, relink: (text: string) => string) =>
    Object.fromEntries(
      [...assets]
        .filter(([name]) => name.endsWith(ending))
        .map(([name, bytes]) => [mappedName(name), relink(strFromU8(bytes))]),
    );
  // An import begins with "./". A worker's name does not, and is not looked up in the import map by itself.
  const relinkScript = (text: string) =>
    withoutPreloads(text).replace(
      /(["'`])(\.\/)?([\w.-]+\.(?:js|css))\1/g,
      (whole, _quote, imported, name) => {
        if (!assets.has(name)) return whole;
        return imported ? `"${mappedName(name)}"` : `import.meta.resolve("${mappedName(name)}")`;
      },
    );
  const relinkStyle = (text: string) =>
    text.replace(
      /url\(\.\/([\w.-]+\.woff2)\)/g,
      (_whole, name) => `url(${dataUrl("font/woff2", required(assets.get(name), name))})`,
    );
  return {
    scripts: { ...texts(".js", relinkScript), [NOTHING]: "" },
    styles: texts(".css", relinkStyle),
    first: { script: mappedName(script), styles: styles.map(mappedName) },
  };
}

/** The game as one page that plays from disk. The pack is in it as a zip, so none of its text is ever markup. */
export function singleFile(build: LoadedBuild, { id, title, zip }: Game): Uint8Array<ArrayBuffer> {
  const packed = dataUrl("application/octet-stream", deflateSync(strToU8(JSON.stringify(packAssets(build)))));
  const tags = [
    markTag("game", id),
    `<template id="licenses">${escapeHtml(build.licences)}</template>`,
    markTag("assets", packed),
    zip ? markTag("files", dataUrl("application/zip", zip)) : "",
  ];
  return new TextEncoder().encode(withHead(build.singlePage, title, tags));
}
