import { defineConfig, type Plugin } from "vite";
import { gameIcons } from "./scripts/game-icons.ts";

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

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [gameIcons(), contentSecurityPolicy],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
  worker: { format: "es" },
  logLevel: "warn",
});
