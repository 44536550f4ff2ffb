import type { AnySession } from "../play/session.ts";
import type { Viewer } from "../replay/watched-session.ts";
import type { Slot } from "../storage/slots.ts";
import type { Place } from "./context.ts";

/** What fills the page. */
export type View =
  | { readonly kind: Place | "loading" | "elsewhere" }
  | { readonly kind: "game"; readonly session: AnySession; readonly slot: Slot }
  | { readonly kind: "replay"; readonly session: AnySession; readonly viewer: Viewer };

const GAME = "#game/";

/** The fragment that brings a view back after a reload. It works under any path. */
export function addressOf(view: View): string {
  if (view.kind === "game") return GAME + view.slot;
  return view.kind === "title" ? "" : `#${view.kind}`;
}

export function parseAddress(fragment: string): { slot: Slot } | { place: Place } {
  if (fragment.startsWith(GAME)) return { slot: fragment.slice(GAME.length) };
  return {
    place: (["trail", "workshop", "records"] as const).find((place) => fragment === `#${place}`) ?? "title",
  };
}
