import { printable } from "../../content/diagnostic.ts";
import type { Page, Section } from "../../lab/report/page.ts";

function tableText({ columns, rows }: Section): string {
  const lines = [columns.map(({ title }) => title), ...rows].map((cells) => cells.map(printable));
  const padded = columns.map(({ align }, index) => {
    const cells = lines.map((line) => line[index] ?? "");
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    return cells.map((cell) => (align === "number" ? cell.padStart(width) : cell.padEnd(width)));
  });
  return lines
    .map((_, line) =>
      padded
        .map((cells) => cells[line])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function pageToText({ title, subtitle, sections }: Page): string {
  const blocks = sections.flatMap((section) => [
    `${section.title ? `${printable(section.title)}\n` : ""}${tableText(section)}`,
    section.notes.map(printable).join("\n"),
  ]);
  return [printable(`${title}: ${subtitle}`), ...blocks].filter((block) => block !== "").join("\n\n");
}
