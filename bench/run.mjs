// Usage: node bench/run.mjs [AREA...]   Runs every benchmark, or the named ones, on the built package.
import { cpus } from "node:os";

const AREAS = ["puzzle", "maps", "battle", "campaign", "autosave", "lab", "browser", "turns"];

const asked = process.argv.slice(2);
const unknown = asked.find((area) => !AREAS.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${AREAS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const area of asked.length > 0 ? asked : AREAS) {
  const { default: measure } = await import(`./${area}.mjs`);
  console.log(`\n${area}`);
  for (const { name, value, unit, target, met } of await measure()) {
    const figure = value.toLocaleString("en", { maximumSignificantDigits: 3 });
    const verdict = target ? `  (${met ? "meets" : "MISSES"} ${target})` : "";
    console.log(`  ${name}: ${figure} ${unit}${verdict}`);
    if (met === false) process.exitCode = 1;
  }
}
