import type { Locator, Page } from "@playwright/test";

export interface Layout {
  /** Selectors of what must be wholly in sight without scrolling. */
  readonly essentials?: readonly string[];
  /** Where every control must be within reach. By default the open dialog, or else the page. */
  readonly within?: string;
}

/** What is missing, off the screen or covered, and what a finger cannot scroll to. */
export function faultsOfLayout(page: Page, layout: Layout): Promise<string[]> {
  return page.evaluate(async ({ essentials = [], within = "dialog[open]" }) => {
    // Boards are placed a frame after their room is measured.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const isShown = (element: Element) => element.checkVisibility() && !element.matches(".unseen");
    const isClear = (element: Element, shares: number[]) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return shares.every((share) =>
        element.contains(document.elementFromPoint(x + width * share, y + height * share)),
      );
    };
    const canBeScrolledTo = (control: Element) => {
      const undo = [];
      for (let frame = control.parentElement; frame; frame = frame.parentElement) {
        const [pane, { overflowX, overflowY }] = [frame, getComputedStyle(frame)];
        const [inner, outer] = [control.getBoundingClientRect(), pane.getBoundingClientRect()];
        const { scrollLeft, scrollTop } = pane;
        undo.push(() => pane.scrollTo(scrollLeft, scrollTop));
        const across = (inner.left + inner.right - outer.left - outer.right) / 2;
        const down = (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
        pane.scrollBy(/auto|scroll/.test(overflowX) ? across : 0, /auto|scroll/.test(overflowY) ? down : 0);
      }
      const reached = isClear(control, [0.5]);
      for (const restore of undo) restore();
      return reached;
    };
    const layer = document.querySelector(within) ?? document.body;
    const controls = [...layer.querySelectorAll("button, input, select, textarea, summary")];
    return [
      ...essentials.filter((selector) => {
        const shown = [...document.querySelectorAll(selector)].filter(isShown);
        return shown.length === 0 || !shown.every((element) => isClear(element, [0.12, 0.5, 0.88]));
      }),
      ...controls
        .filter((control) => isShown(control) && !control.closest("[inert]"))
        .filter((control) => !isClear(control, [0.5]) && !canBeScrolledTo(control))
        .map((control) => control.ariaLabel ?? (control.textContent || control.outerHTML)),
      ...[layer, ...document.querySelectorAll(".screen > *")]
        .filter(
          (pane) => /auto|scroll/.test(getComputedStyle(pane).overflowX) && !pane.matches(".battle-boons"),
        )
        .filter((pane) => pane.scrollWidth > pane.clientWidth)
        .map((pane) => `${pane.className} scrolls sideways`),
    ];
  }, layout);
}

/** The share of the screen where the map shows. */
export function shareOfMap(page: Page): Promise<number> {
  return page.evaluate(() => {
    const covers = [...document.querySelectorAll(".top-bar, .map-overlay :is(.panel, button)")].map((cover) =>
      cover.getBoundingClientRect(),
    );
    let open = 0;
    for (let y = 0.5; y < innerHeight; y++) {
      const inRow = covers.filter(({ top, bottom }) => y > top && y < bottom);
      for (let x = 0.5; x < innerWidth; x++)
        if (!inRow.some(({ left, right }) => x > left && x < right)) open++;
    }
    return open / (innerWidth * innerHeight);
  });
}

/** The area that two elements share, in square pixels. Not a number unless both are on show. */
export async function overlap(first: Locator, second: Locator): Promise<number> {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  if (!a || !b) return Number.NaN;
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
