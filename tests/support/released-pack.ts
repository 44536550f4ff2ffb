import { fileURLToPath } from "node:url";
import { openPack } from "../../src/cli/files.ts";
import { packFromSources } from "../../src/content/load-pack.ts";

/** What `encroach init` wrote in 0.1.0: that release's base pack, and its JSON Schemas. */
export const RELEASED_FOLDER = fileURLToPath(new URL("../stored/fixtures/pack-v1", import.meta.url));

/** As a save of 0.1.0 carries it. No tuning changes its figures. */
export const releasedPack = packFromSources({ base: openPack(RELEASED_FOLDER).sources.pack, pack: [] });
