import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** `own` is where the page's own files come from. */
function policy(own: string, scripts: string): string {
  return [
    "default-src 'none'",
    `script-src ${scripts}`,
    // Charts carry their own style element.
    `style-src ${own} 'unsafe-inline'`,
    "img-src 'self' blob: data:",
    `font-src ${own}`,
    `connect-src ${own}`,
    `manifest-src ${own}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** No secret: it admits the scripts that unpack the game, while inline handlers and `eval` stay forbidden. */
export const SINGLE_FILE_NONCE = "encroach";

export const SINGLE_FILE_POLICY = policy("data:", `'nonce-${SINGLE_FILE_NONCE}' blob:`);

export const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml(page) {
    const inline = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(
      ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
    );
    const content = policy("'self'", ["'self'", ...inline].join(" "));
    return [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content } }];
  },
};
