export const LEVELS_FOLDER = "levels/";
export const TEXTURES_FOLDER = "textures/";

/** Where `encroach init` puts the JSON Schemas. */
export const SCHEMAS_FOLDER = "schemas/";

export function isJsonPath(path: string): boolean {
  return /\.json$/i.test(path);
}

/** The name that a file should have, when an editor has saved it as `.json.txt`, `.jsonc` or `.json5`. */
export function intendedJsonPath(path: string): string | undefined {
  const intended = path.replace(/(\.json)(\.txt|c|5)$/i, "$1");
  return intended === path ? undefined : intended;
}

export function isPicturePath(path: string): boolean {
  return /\.(svg|png|jpe?g|webp|gif)$/i.test(path);
}

/** Files that editors and tools keep in a folder, which are never content. */
export function isHiddenPath(path: string): boolean {
  return /(^|\/)(\.|(node_modules|__MACOSX)(\/|$))/.test(path);
}

/** "levels/ice.json" is the level "ice". */
export function levelNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.json$/i, "");
}
