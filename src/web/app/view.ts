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
export const LINK = "#link/";

/** The fragment that brings a view back after a reload. It works under any path. */
export function addressOf(view: View): string {
  if (view.kind === "game") return GAME + view.slot;
  return view.kind === "title" ? "" : `#${view.kind}`;
}

export function parseAddress(fragment: string): { slot: Slot } | { link: string } | { place: Place } {
  if (fragment.startsWith(LINK)) return { link: fragment.slice(LINK.length) };
  if (fragment.startsWith(GAME)) return { slot: fragment.slice(GAME.length) };
  return {
    place: (["trail", "workshop", "records"] as const).find((place) => fragment === `#${place}`) ?? "title",
  };
}

export function isOfPlace(fragment: string): boolean {
  return "place" in parseAddress(fragment) && fragment !== "#replay";
}
