import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";

const PREFIX = "virtual:icon/";

/** Makes `virtual:icon/NAME` the outline of that icon, so that only the icons in use are bundled. */
export function gameIcons(): Plugin {
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const outline = icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!outline) this.error(`There is no game icon called ${name}`);
      return `export default ${JSON.stringify(outline)};`;
    },
  };
}
