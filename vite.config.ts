import { defineConfig, type Plugin } from "vite";
import { gameIcons } from "./scripts/game-icons.ts";
import { PALETTE } from "./src/core/palette.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Charts carry their own style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

const colours = Object.entries(PALETTE).map(([name, colour]) => `--${name}:${colour}`);

const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: `:root{${colours.join(";")}}` }],
};

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [gameIcons(), palette, contentSecurityPolicy],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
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
  worker: { format: "es" },
  logLevel: "warn",
});
