import { type Command, Option } from "commander";
import type { Size } from "../../core/grid.ts";
import { createRandom } from "../../core/random.ts";
import { formatLegend, formatMap } from "../../maps/notation.ts";
import { FULL_SIZE, generateMap, MAP_GENERATORS } from "../../maps/registry.ts";
import { mapToSvg } from "../../maps/svg.ts";
import type { MarkedMap } from "../../maps/terrain.ts";
import { parseSize, seedOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { asFailure, Failure } from "../failure.ts";
import { print, tell } from "../output/terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "../output/write-file.ts";

interface Options extends Overwriting {
  readonly size: Size;
  readonly seed: number;
  readonly out?: string;
}

function draw(name: string, { size, seed }: Options): MarkedMap {
  try {
    return generateMap(name, size, createRandom(seed));
  } catch (error) {
    throw asFailure(error);
  }
}

function generate(name: string, options: Options): void {
  const { out } = options;
  if (out !== undefined && !/\.(svg|txt)$/i.test(out)) {
    throw new Failure(`Cannot write ${out}: name an .svg file for a picture, or a .txt file for text.`, 2);
  }
  if (out !== undefined) checkWritable(out, options);
  const map = draw(name, options);
  if (out === undefined) {
    print(formatMap(map));
    tell(formatLegend(map));
    return;
  }
  writeFile(out, /\.svg$/i.test(out) ? mapToSvg(map) : `${formatMap(map)}\n`, options);
  tell(`Wrote ${out}.`);
}

export function addGenerateMapCommand(parent: Command): void {
  const generators = MAP_GENERATORS.map(({ name, description }) => `  ${name.padEnd(17)}${description}`);
  parent
    .command("map")
    .description("draw a map, as text or a picture")
    .argument("<name>", "one of the generators below")
    .addOption(
      new Option("--size <WxH>", "in tiles; 11x7 makes a battle map")
        .argParser(parseSize)
        .default(FULL_SIZE, `${FULL_SIZE.width}x${FULL_SIZE.height}`),
    )
    .addOption(seedOption())
    .option("--out <file>", "write an .svg picture or a .txt file")
    .option("--force", "overwrite the file if it exists")
    .addHelpText("after", `\nGenerators:\n${generators.join("\n")}`)
    .addHelpText(
      "after",
      examples("generate map cavern --size 60x30", "generate map overworld --seed 7 --out island.svg"),
    )
    .action(generate);
}
