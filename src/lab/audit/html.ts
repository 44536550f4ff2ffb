import { pageToHtml } from "../report/html.ts";
import { chartsOf } from "./charts.ts";
import type { auditPage } from "./page.ts";

const CHART_WIDTH = 1024;

/** The lab's usual report, with the audit's own charts set into its sections. */
export function auditToHtml(page: ReturnType<typeof auditPage>, parse: (html: string) => Document): string {
  const document = parse(pageToHtml(page, parse("<html></html>")));
  const frames = document.querySelectorAll(".charts");
  for (const [place, section] of page.sections.entries()) {
    for (const chart of chartsOf(section, { document, width: CHART_WIDTH })) {
      frames[place]?.appendChild(document.createElement("figure")).append(chart);
    }
  }
  return `<!doctype html>\n${document.documentElement.outerHTML}\n`;
}
