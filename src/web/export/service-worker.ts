// Built by itself. Each site puts its own `SITE` before it.
import { clientsClaim } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { Site } from "../../content/export/site.ts";

declare const SITE: Site;
declare function skipWaiting(): Promise<void>;

const PATIENCE_MS = 3000;

const PAGES = ["./", SITE.page].map((page) => new URL(page, location.href).pathname);

/** The network comes first, so a reload shows the newest export, or whatever else has taken this address. */
async function openPage(request: Request): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), silence]);
  return answer && answer.status < 400 ? answer : ((await matchPrecache(SITE.page)) ?? asked);
}

registerRoute(
  ({ request, url }) => request.mode === "navigate" && PAGES.includes(url.pathname),
  ({ request }) => openPage(request),
);
precacheAndRoute(SITE.files);
clientsClaim();

// Taking over drops the files of the version before, so it waits until the tab that plays is of this one.
addEventListener("message", ({ data }) => {
  if (data === SITE.version) void skipWaiting();
});
