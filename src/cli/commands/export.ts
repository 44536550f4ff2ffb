import { resolve } from "node:path";
import type { Command } from "commander";
import { BASE_GAME, type Game, gameId, gameOf, packNameOf } from "../../content/export/game.ts";
import { FILE } from "../../content/pack-files.ts";
import { readBuild } from "../built-game.ts";
import { examples } from "../examples.ts";
import { writeExport } from "../export/write-export.ts";
import { inspectToPlay } from "../inspect-to-play.ts";
import { print, tell } from "../output/terminal.ts";

const stating = (id: string) => `put { "id": "${id}" } in the pack's ${FILE.publishing.name}`;

function gameAt(path: string): Game & { readonly idFromPath: boolean } {
  const { files, publishing: { id, title } = {} } = inspectToPlay(path, "exported");
  const name = packNameOf(resolve(path)) ?? "";
  return { ...gameOf(files, id ?? gameId(name, resolve(path)), title ?? name), idFromPath: id === undefined };
}

async function exportGame(pack: string | undefined, { out }: { out: string }): Promise<void> {
  const game = pack === undefined ? { ...BASE_GAME, idFromPath: false } : gameAt(pack);
  const replaced = writeExport(out, await readBuild(), game);
  print(`Exported ${game.title} to ${out}. Browsers keep its saves under the id ${game.id}.`);
  if (replaced !== undefined && replaced !== game.id) {
    const remedy = `If this is the same game, ${stating(replaced)} and export again.`;
    tell(`The game that was there had another id, so its players will not find their saves. ${remedy}`);
  } else if (game.idFromPath) {
    print(`That id follows from the pack's path. To keep it when the pack moves, ${stating(game.id)}.`);
  }
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("write the game with a pack as one file that plays from disk, or as a static site")
    .argument("[pack]", "a pack's folder or zip, or a level file")
    .requiredOption("--out <path>", "a .html file, a .zip of the site, or the site's folder")
    .addHelpText(
      "after",
      examples("export my-pack --out game.html", "export my-pack --out site", "export --out game.zip"),
    )
    .action(exportGame);
}
