import { readFileSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { SERVICE_WORKER } from "../../content/export/marks.ts";
import { markTag, withoutOffline } from "../../content/export/page.ts";
import { PAGE } from "../../content/export/site.ts";
import { packFileAt } from "../../content/pack-files.ts";
import { zipPack } from "../../content/zip.ts";
import { isZipPath, listPack } from "../list-pack.ts";
import { servedPack } from "./served-files.ts";
import { watchPack } from "./watch-pack.ts";

export interface Served {
  /** The path of a pack or of a level file. */
  readonly pack?: string | undefined;
  /** The text of a replay to show. */
  readonly replay?: string | undefined;
}

type Route = (response: ServerResponse) => void;

/** Any other name reaches this server only when a web page has pointed its own at loopback. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Takes the place of the service worker of a site that was served on this port before. */
const RETIRING_WORKER = "oninstall = () => skipWaiting(); onactivate = () => registration.unregister();";

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  send(response, status, "text/plain; charset=utf-8", reason);
}

function pageTags({ pack, replay }: Served): string {
  const replayTag = replay === undefined ? "" : markTag("replay", "");
  if (pack === undefined) return replayTag;
  const named = isZipPath(pack) ? undefined : listPack(pack).named;
  const isLevel = named !== undefined && !packFileAt(named);
  return markTag("pack", isLevel ? "level" : "pack") + replayTag;
}

function streamSaves(pack: string, response: ServerResponse): void {
  response.on(
    "close",
    watchPack(pack, () => response.write("data: saved\n\n")),
  );
  response
    .writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" })
    .flushHeaders();
}

function routesFor(webRoot: string, { pack, replay }: Served): Map<string, Route> {
  const tags = pageTags({ pack, replay });
  const page: Route = (response) => {
    // A service worker would outlive this server, and answer for whatever has the port next.
    const html = withoutOffline(readFileSync(join(webRoot, PAGE), "utf8"));
    send(response, 200, "text/html; charset=utf-8", html.replace("</head>", `${tags}</head>`));
  };
  const routes = new Map<string, Route>([
    ["/", page],
    [`/${PAGE}`, page],
    [`/${SERVICE_WORKER}`, (response) => send(response, 200, "text/javascript", RETIRING_WORKER)],
  ]);
  if (pack !== undefined) {
    const { current, lastGood } = servedPack(pack);
    for (const [path, files] of [
      ["/pack.zip", current],
      ["/last-good.zip", lastGood],
    ] as const) {
      routes.set(path, (response) => {
        response.setHeader("Encroach-Source", encodeURIComponent(resolve(pack)));
        send(response, 200, "application/zip", zipPack(files()));
      });
    }
    routes.set("/pack-events", (response) => streamSaves(pack, response));
  }
  if (replay !== undefined) {
    routes.set("/replay.json", (response) => send(response, 200, "application/json", replay));
  }
  return routes;
}

/** Serves the built game in `webRoot`, what `served` names, and nothing else. */
export function createGameServer(webRoot: string, served: Served): Server {
  const routes = routesFor(webRoot, served);
  const game = sirv(webRoot, { dev: true, etag: true, extensions: [] });

  return createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!OWN_HOST.test(request.headers.host ?? ""))
      return refuse(response, 403, "Use the address 127.0.0.1.");
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(response, 405, "Read only.");
    const [path = ""] = (request.url ?? "").split("?");
    const notFound = () => refuse(response, 404, "Not found.");
    try {
      const route = routes.get(path);
      if (route) route(response);
      else if (/^(\/[\w-][\w.-]*)+$/.test(path)) game(request, response, notFound);
      else notFound();
    } catch (error) {
      refuse(response, 500, error instanceof Error ? error.message : String(error));
    }
  });
}
