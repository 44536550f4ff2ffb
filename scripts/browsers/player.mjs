import { setTimeout as pause } from "node:timers/promises";
import { until } from "./until.mjs";

/** The game takes two clicks within half a second, in one place, for one gesture. */
const BETWEEN_CLICKS_MS = 550;

/** Runs first in the page. WebKit's driver does not pass its console on, so faults are kept there, through reloads. */
export function watchForFaults() {
  const report = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  };
  const onError = ({ message, target }) => {
    // Firefox fails a hint to preload a module that it already has. One that is truly missing fails its import.
    if (target.rel !== "modulepreload") report(message ?? `Not loaded: ${target.src ?? target.href}`);
  };
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason} ${reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (event) =>
    report(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...parts) => {
    report(parts.join(" "));
    error(...parts);
  };
}

/** A click of the mouse, as both kinds of WebDriver write it. */
export function clickAt(x, y) {
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", actions }];
}

/** Runs in the page: the middle of the first match that a click would reach. */
function pointOf({ selector, name }) {
  for (const element of document.querySelectorAll(selector)) {
    if (!(element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name)) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

/** Runs in the page. A canvas that failed to draw has only a few colours. */
function isDrawn(selector) {
  const canvas = document.querySelector(selector);
  if (!canvas?.width) return false;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 500;
}

/** What a player does and sees, in the terms that every browser's driver has. */
export function playerOf(browser) {
  const { evaluate } = browser;
  const textOf = (selector) =>
    evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  return {
    ...browser,
    textOf,
    sees: (selector, text) =>
      until(`“${text}” in ${selector}`, async () => (await textOf(selector)).includes(text)),
    seesNo: (selector) => until(`${selector} to go`, async () => (await textOf(selector)) === ""),
    back: () => evaluate(() => history.back()),

    async press(name, selector = "button") {
      await pause(BETWEEN_CLICKS_MS);
      await browser.click(
        ...(await until(`“${name}” in ${selector}`, () => evaluate(pointOf, { selector, name }))),
      );
    },

    drop: (name, text) =>
      evaluate(
        (file) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([file.text], file.name));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        { name, text },
      ),

    seesDrawn: (selector) => until(`${selector} to be drawn`, () => evaluate(isDrawn, selector)),

    async takeFaults() {
      const faults = await evaluate(() => {
        const { faults = "" } = sessionStorage;
        sessionStorage.removeItem("faults");
        return faults;
      });
      // A banner says that nothing is being saved.
      return [...faults.split("\n"), await textOf(".page-banner")].filter(Boolean);
    },
  };
}
