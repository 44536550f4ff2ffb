import { defineConfig } from "tsdown";

const libraries = ["puzzle", "battle", "overworld", "maps", "campaign", "content", "bots", "lab"];

export default defineConfig({
  entry: {
    ...Object.fromEntries(libraries.map((name) => [name, `src/${name}/index.ts`])),
    node: "src/cli/index.ts",
    cli: "src/cli/main.ts",
    worker: "src/cli/worker.ts",
  },
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
});
