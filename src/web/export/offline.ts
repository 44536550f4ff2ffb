import { SERVICE_WORKER } from "../../content/export/marks.ts";
import { pageMark } from "../app/marks.ts";

async function register(version: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  const tellVersion = () => registration.waiting?.postMessage(version);
  const followUpdate = () => registration.installing?.addEventListener("statechange", tellVersion);
  registration.addEventListener("updatefound", followUpdate);
  followUpdate();
  tellVersion();
}

/** Has a site kept for playing offline. Only the tab that plays may call it: it lets an update take over. */
export function keepOffline(): void {
  const version = pageMark("offline");
  // Plain http, and some frames and private windows, have no service workers. The game plays on without.
  if (version) register(version).catch(() => {});
}
