/** `encroach/node`: packs from disk. Everything else in the library also runs in a browser. */
export { type Inspection, inspectPack, openPack, readBaseFiles, readFiles } from "./files.ts";
