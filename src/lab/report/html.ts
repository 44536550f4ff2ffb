import { differenceChart } from "../charts/difference-chart.ts";
import { shareChart } from "../charts/share-chart.ts";
import type { Canvas } from "../charts/theme.ts";
import { doomChart, spreadersChart } from "../charts/timeline-chart.ts";
import { winRateChart } from "../charts/win-rate-chart.ts";
import type { Chart, Page, Section } from "./page.ts";
import { STYLES } from "./styles.ts";

const PAGE_WIDTH = 1040;
const CHARTS_IN_A_ROW = { winRates: 1, differences: 1, shares: 2, doom: 2, spreaders: 3 };

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function draw(chart: Chart, canvas: Canvas): Element {
  switch (chart.type) {
    case "winRates":
      return winRateChart(chart.results, canvas);
    case "differences":
      return differenceChart(chart.differences, canvas);
    case "shares":
      return shareChart(chart.shares, canvas);
    case "doom":
      return doomChart(chart.timeline, canvas);
    case "spreaders":
      return spreadersChart(chart.timeline, canvas);
  }
}

function chartsHtml(charts: readonly Chart[], document: Document): string {
  const figures = charts.map((chart) => {
    const inARow = Math.min(charts.length, CHARTS_IN_A_ROW[chart.type]);
    const svg = draw(chart, { document, width: Math.floor(PAGE_WIDTH / inARow) - 16 }).outerHTML;
    return `<figure>${chart.caption ? `<figcaption>${escaped(chart.caption)}</figcaption>` : ""}${svg}</figure>`;
  });
  return `<div class="charts">${figures.join("\n")}</div>`;
}

function tableHtml({ columns, rows }: Section): string {
  const line = (tag: string, cells: readonly string[]) => {
    const shown = columns.flatMap(({ align }, index) =>
      align === "sketch" ? [] : `<${tag} class="${align}">${escaped(cells[index] ?? "")}</${tag}>`,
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
    section.title ? `<h2>${escaped(section.title)}</h2>` : "",
    chartsHtml(section.charts, document),
    ...section.notes.map((note) => `<p class="note">${escaped(note)}</p>`),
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
<title>${escaped(title)} · Encroach lab</title>
<style>${STYLES}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p class="subtitle">Encroach lab · ${escaped(subtitle)}</p>
${sections.map((section) => sectionHtml(section, document)).join("\n")}
</main>
</body>
</html>
`;
}
