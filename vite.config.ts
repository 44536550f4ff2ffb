import { defineConfig, type Plugin } from "vite";
import { contentSecurityPolicy } from "./scripts/content-policy.ts";
import { exportable, LICENCES } from "./scripts/exportable.ts";
import { gameIcons } from "./scripts/game-icons.ts";
import { PALETTE } from "./src/core/palette.ts";

const colours = Object.entries(PALETTE).map(([name, colour]) => `--${name}:${colour}`);

const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: `:root{${colours.join(";")}}`, injectTo: "head" }],
};

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [gameIcons(), palette, contentSecurityPolicy, exportable],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: LICENCES },
    // In one file with zod, its setting is made before any schema, whichever file holds that.
    // The rest of the first screen is one file too, which compresses far better than sixty.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "zod", test: /node_modules[\\/]zod[\\/]|without-eval/ },
            { name: "start", tags: ["$initial"] },
          ],
        },
      },
    },
  },
  worker: { format: "iife", rolldownOptions: { output: { strict: true } } },
  logLevel: "warn",
});
