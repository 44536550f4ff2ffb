import { storageName } from "./storage-name.ts";

const lock = () => storageName("store");

/** A reload can begin before the old page has let go. */
const PATIENCE_MS = 1000;

const forever = () => new Promise<never>(() => {});

/**
 * Makes this the one tab that may write, and says whether that worked. `lost` is called if another takes over.
 * Web Locks need a secure address (https or loopback); elsewhere the store's revision is the only guard.
 */
export function claimTab(lost: () => void): Promise<boolean> {
  if (!isSecureContext) return Promise.resolve(true);
  return new Promise((resolve) => {
    let held = false;
    navigator.locks
      .request(lock(), { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
        held = true;
        resolve(true);
        return forever();
      })
      .catch((cause) => {
        if (held) lost();
        // A browser that refuses all storage refuses locks too, and then there is nothing to guard.
        resolve(cause instanceof DOMException && cause.name === "SecurityError");
      });
  });
}

/** Takes the lock from the other tab, and starts afresh from what that tab saved. */
export function takeOverTab(): void {
  const reload = () => location.reload();
  if (isSecureContext) navigator.locks.request(lock(), { steal: true }, reload).catch(reload);
  else reload();
}
