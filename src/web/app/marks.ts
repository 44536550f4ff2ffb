import { type Mark, markName } from "../../content/export/marks.ts";

export function pageMark(mark: Mark): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${markName(mark)}"]`)?.content;
}
