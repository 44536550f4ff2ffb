import { useEffect, useRef } from "preact/hooks";
import type { Section as PageSection } from "../../../lab/report/page.ts";
import { useSize } from "../../kit/use-size.ts";

export function Section({ section }: { section: PageSection }) {
  const { title, notes, columns, rows } = section;
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);

  useEffect(() => {
    if (width === 0) return;
    void import("../../../lab/charts/draw-charts.ts").then(({ drawCharts }) => {
      frame.current?.replaceChildren(...drawCharts(section.charts, { document, width }));
    });
  }, [section, width]);

  return (
    <div class="stack audit-section">
      <h3>{title}</h3>
      <p class="muted">{notes.join(" ")}</p>
      {/* The table has the same figures in words. */}
      <div ref={frame} class="audit-charts" aria-hidden="true" />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways, with no control inside. */}
      <section class="audit-table" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.title} class={column.align}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>
                {columns.map((column, place) => (
                  <td key={column.title} class={column.align}>
                    {row[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
