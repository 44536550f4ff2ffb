/** Whatever is kept under this is listed as a saved game, where it can be exported or deleted. */
export const SAVES = "save/";
/** How the slot begins of what is kept among the saved games without being one. */
export const SET_ASIDE = "set-aside/";
export const PAGES = "page/";
export const CONTENT = "content/";

/** Changes with every write, and begins with the id of the tab that wrote. */
export const REVISION = "revision";

export function isOfGame(key: string): boolean {
  return [SAVES, PAGES, CONTENT].some((prefix) => key.startsWith(prefix));
}
