import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import type { BuildNotes } from "../src/content/export/build.ts";
import { PAGE, siteShell } from "../src/content/export/site.ts";
import { required } from "../src/core/required.ts";
import { SINGLE_FILE_NONCE, SINGLE_FILE_POLICY } from "./content-policy.ts";

export const LICENCES = "licenses.md";

/** They fill their squares, with room around the picture for any mask. */
const ICON_SIZES = [192, 512];

const inWeb = (path: string) => fileURLToPath(new URL(`../src/web/${path}`, import.meta.url));

/** A script that runs outside the game's modules, and the licences of what it bundles. */
async function bundle(path: string): Promise<{ code: string; licences: string }> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      license: { fileName: LICENCES },
      lib: { entry: inWeb(path), formats: ["iife"], name: "unused" },
    },
  });
  const output = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  return {
    code: output.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    licences: output.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

/** The site's page without all that it links to. */
function singlePageOf(page: string, unpack: string): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(inWeb("favicon.svg"), "base64")}`;
  return page
    .replace(/\s*(<link [^>]*>|<script[^>]*>.*?<\/script>|<aside id="from-disk".*?<\/aside>)/gs, "")
    .replace(/("Content-Security-Policy" content=")[^"]*/, `$1${SINGLE_FILE_POLICY}`)
    .replace("</head>", `<link rel="icon" href="${icon}"></head>`)
    .replace("</body>", () => `<script nonce="${SINGLE_FILE_NONCE}">${unpack}</script></body>`);
}

/** Chromium starts no module as a worker on a page from disk. Once built, a worker imports nothing anyway. */
const classicWorkers: Plugin = {
  name: "classic-workers",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { code: "new Worker(" },
    handler: (code) => code.replace(/(import\.meta\.url\)),\s*\{\s*type: "module",?\s*\}/g, "$1"),
  },
};

/** Makes the build a site that installs and plays offline, and notes what `encroach export` needs of it. */
const site: Plugin = {
  name: "site",
  apply: "build",
  generateBundle: {
    order: "post",
    async handler(_options, files) {
      const emit = (name: string, source: string | Uint8Array) => {
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 12);
        const fileName = `assets/${name.replace(".", `-${hash}.`)}`;
        this.emitFile({ type: "asset", fileName, source });
        return fileName;
      };
      const assetAt = (path: string) => {
        const file = files[path];
        return required(file?.type === "asset" ? file : undefined, path);
      };
      const [worker, unpack] = await Promise.all([
        bundle("export/service-worker.ts"),
        bundle("export/unpack.ts"),
      ]);
      const page = String(assetAt(PAGE).source);
      const linked = (tag: RegExp) => [...page.matchAll(tag)].map(([, path = ""]) => path);
      const icons = ICON_SIZES.flatMap((size) => {
        const src = emit(`app-${size}.png`, readFileSync(inWeb(`export/icon-${size}.png`)));
        return ["any", "maskable"].map((purpose) => ({ src, sizes: `${size}x${size}`, purpose }));
      });
      const assets = [...Object.keys(files), ...icons.map(({ src }) => src)].filter((path) =>
        path.startsWith("assets/"),
      );
      const licences = `${assetAt(LICENCES).source}\n${worker.licences}`;
      const notes: BuildNotes = {
        page,
        singlePage: singlePageOf(page, unpack.code),
        serviceWorker: worker.code,
        licences,
        assets: [...new Set(assets)].sort(),
        script: required(linked(/<script type="module"[^>]* src="\.\/([^"]+)"/g)[0], "script"),
        styles: linked(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)"/g),
        icons,
      };
      const path = emit("build.json", JSON.stringify(notes));
      assetAt(LICENCES).source = licences;
      for (const [fileName, source] of siteShell({ ...notes, path })) {
        if (fileName === PAGE) assetAt(PAGE).source = source;
        else this.emitFile({ type: "asset", fileName, source });
      }
    },
  },
};

export const exportable = [classicWorkers, site];
