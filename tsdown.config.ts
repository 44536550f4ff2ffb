import { defineConfig, type UserConfig } from "tsdown";

const LIBRARIES = ["puzzle", "battle", "overworld", "maps", "campaign", "content", "bots", "lab"];

/** What every run of the command loads. It starts sooner from a few files than from theirs. */
const BUNDLED = /^(commander|fflate|jsonc-parser|pure-rand|simplex-noise|zod)(\/|$)/;

/**
 * V8 calls an exported function more slowly, so the puzzle's engine shares a file with its bots. That file
 * makes the first schemas, so zod is set up in it too.
 */
const PUZZLE_ENGINE = /src[\\/]((bots[\\/])?puzzle[\\/].*|cli[\\/]plain-parsing)(?<!\.d)\.ts$/;

function build(folder: string, config: UserConfig): UserConfig {
  return {
    ...config,
    fixedExtension: false,
    logLevel: "warn",
    inputOptions: {
      checks: { pluginTimings: false },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      // The `main` of jsonc-parser cannot be bundled.
      resolve: { mainFields: ["module", "main"] },
    },
    outputOptions: {
      chunkFileNames: `${folder}/[name]-[hash].js`,
      codeSplitting: { groups: [{ name: "puzzle-engine", test: PUZZLE_ENGINE }] },
    },
  };
}

export default defineConfig([
  build("library", {
    entry: {
      ...Object.fromEntries(LIBRARIES.map((name) => [name, `src/${name}/index.ts`])),
      node: "src/cli/index.ts",
    },
    dts: true,
  }),
  build("command", {
    entry: { cli: "src/cli/main.ts", worker: "src/cli/worker.ts" },
    deps: { alwaysBundle: [BUNDLED], onlyBundle: [BUNDLED] },
    dts: false,
  }),
]);
