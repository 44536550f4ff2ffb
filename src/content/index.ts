/** `encroach/content`: files in, a checked pack or diagnostics out. `encroach/node` reads them from disk. */
export { type Diagnostic, formatDiagnostic } from "./diagnostic.ts";
export { editJson } from "./json/edit-json.ts";
export { type Loaded, loadPack, packFromSources } from "./load-pack.ts";
export type { Files, Pack, Sources } from "./pack.ts";
export { LEVEL_FILE, PACK_FILES, type PackFile } from "./pack-files.ts";
export type { Targets } from "./targets-file.ts";
export { unzipPack, zipPack } from "./zip.ts";
