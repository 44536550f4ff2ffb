// Makes the fitted constants again: `npm run fit`, or `npm run fit -- weights` for one. See docs/fitting.md.
import { execFileSync } from "node:child_process";
import { build } from "tsdown";

// In this order, since the estimate is of how the bot plays.
const FITS = { weights: "src/bots/battle/weights.ts", strength: "src/battle/strength-fit.ts" };
const BUILT = "node_modules/.cache/fit";

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(FITS, name));
if (unknown)
  throw new Error(`There is no fit called ${unknown}. There are ${Object.keys(FITS).join(" and ")}.`);

for (const [name, file] of Object.entries(FITS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const entry = `scripts/fit-${name}.mjs`;
  await build({ config: false, entry, outDir: BUILT, dts: false, logLevel: "warn" });
  execFileSync(process.execPath, [`${BUILT}/fit-${name}.mjs`, file], { stdio: "inherit" });
}
