import { escapeHtml } from "../../core/html.ts";
import { type Mark, markName } from "./marks.ts";

export const MANIFEST = "manifest.webmanifest";

const MANIFEST_TAG = `<link rel="manifest" href="${MANIFEST}">`;

const markPattern = (mark: Mark) => new RegExp(`<meta name="${markName(mark)}" content="([^"]*)">`);

export function markTag(mark: Mark, content: string): string {
  return `<meta name="${markName(mark)}" content="${escapeHtml(content)}">`;
}

export function markIn(page: string, mark: Mark): string | undefined {
  return markPattern(mark).exec(page)?.[1];
}

export function withHead(page: string, title: string, tags: readonly string[]): string {
  // A function, because `$` means something in a replacement text.
  return page.replace(/<title>.*?<\/title>/, () => `<title>${escapeHtml(title)}</title>${tags.join("")}`);
}

export function offlineTags(version: string): string[] {
  return [MANIFEST_TAG, markTag("offline", version)];
}

/** A site's page that neither installs nor starts the service worker. */
export function withoutOffline(page: string): string {
  return page.replace(MANIFEST_TAG, "").replace(markPattern("offline"), "");
}
