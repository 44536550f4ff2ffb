import { escapeHtml } from "../../core/html.ts";
import { drawCharts } from "../charts/draw-charts.ts";
import type { Chart, Page, Section } from "./page.ts";
import { STYLES } from "./styles.ts";

const CHARTS_WIDTH = 1024;

function chartsHtml(charts: readonly Chart[], document: Document): string {
  const figures = drawCharts(charts, { document, width: CHARTS_WIDTH }).map((svg, place) => {
    const caption = charts[place]?.caption;
    return `<figure>${caption ? `<figcaption>${escapeHtml(caption)}</figcaption>` : ""}${svg.outerHTML}</figure>`;
  });
  return `<div class="charts">${figures.join("\n")}</div>`;
}

function tableHtml({ columns, rows }: Section): string {
  const line = (tag: string, cells: readonly string[]) => {
    const shown = columns.flatMap(({ align }, index) =>
      align === "sketch" ? [] : `<${tag} class="${align}">${escapeHtml(cells[index] ?? "")}</${tag}>`,
    );
    return `<tr>${shown.join("")}</tr>\n`;
  };
  const head = line(
    "th",
    columns.map(({ title }) => title),
  );
  const body = rows.map((row) => line("td", row)).join("");
  return `<div class="table"><table><thead>${head}</thead><tbody>${body}</tbody></table></div>`;
}

function sectionHtml(section: Section, document: Document): string {
  return [
    "<section>",
    section.title ? `<h2>${escapeHtml(section.title)}</h2>` : "",
    chartsHtml(section.charts, document),
    ...section.notes.map((note) => `<p class="note">${escapeHtml(note)}</p>`),
    tableHtml(section),
    "</section>",
  ].join("\n");
}

/** One file that needs no script, font or network. */
export function pageToHtml({ title, subtitle, sections }: Page, document: Document): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)} · Encroach lab</title>
<style>${STYLES}</style>
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
<p class="subtitle">Encroach lab · ${escapeHtml(subtitle)}</p>
${sections.map((section) => sectionHtml(section, document)).join("\n")}
</main>
</body>
</html>
`;
}
