import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../src/content/art-names.ts";

const PREFIX = "virtual:icon/";
const TABLE = "virtual:icons";

function outlineOf(name: string): string {
  const outline = icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`There is no game icon called ${name}`);
  return outline;
}

/**
 * Makes `virtual:icon/NAME` the outline of that icon, so that only the icons in use are bundled,
 * and `virtual:icons` a table of those that packs may name.
 */
export function gameIcons(): Plugin {
  const exported = (value: unknown) => `export default ${JSON.stringify(value)};`;
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) || id === TABLE ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${TABLE}`)
        return exported(Object.fromEntries(ICON_NAMES.map((name) => [name, outlineOf(name)])));
      return id.startsWith(`\0${PREFIX}`) ? exported(outlineOf(id.slice(PREFIX.length + 1))) : undefined;
    },
  };
}
