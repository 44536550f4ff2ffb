// What the benchmarks of the page share.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const PORT = process.env.ENCROACH_BENCH_PORT ?? "4872";
export const SITE = `http://127.0.0.1:${PORT}/`;

export function serve(...pack) {
  const command = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
  const server = spawn(process.execPath, [command, "play", ...pack, "--no-open", "--port", PORT]);
  return new Promise((resolve, reject) => {
    let said = "";
    const listen = (text) => {
      said += text;
      if (said.includes(`:${PORT}`) && said.includes("http://")) resolve(server);
    };
    server.stdout.on("data", listen);
    server.stderr.on("data", listen);
    server.on("exit", () => reject(new Error(`The game could not be served: ${said}`)));
  });
}

export async function openPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    localStorage["encroach-settings"] = JSON.stringify({ guided: false });
  });
  return page;
}

/** From the key's going down until the frame that shows the new turn has been drawn. */
export async function endTurnMilliseconds(page) {
  const timing = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => {
      const title = () => document.querySelector("h1").textContent;
      const turn = title();
      const untilShown = async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (title() === turn);
        setTimeout(() => resolve(performance.now() - timeStamp));
      };
      addEventListener("keydown", untilShown, { once: true, capture: true });
    }),
  }));
  await page.keyboard.press("Space");
  return timing.evaluate(({ done }) => done);
}

export function latency(name, value, most = 100) {
  return { name, value, unit: "ms", target: `${most} ms`, met: value <= most };
}
