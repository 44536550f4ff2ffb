import type { Files } from "./pack.ts";
import { LEVEL_FILE, PACK_FILES, type PackFile, packFileAt } from "./pack-files.ts";
import { isJsonPath, SCHEMAS_FOLDER } from "./paths.ts";
import { fieldShapes, type Shape } from "./schema/shape.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const jsonFile = (json: unknown) => encode(`${JSON.stringify(json, null, 2)}\n`);

export function schemaPath(file: PackFile): string {
  return `${SCHEMAS_FOLDER}${file === LEVEL_FILE ? "level" : file.name.replace(/\.json$/, "")}.schema.json`;
}

/** An editor must not demand a setting that the base pack fills in. */
function withOptionalSettings(shape: Shape): Shape {
  if (!shape.properties) return shape;
  const { required: _required, ...rest } = shape;
  const fields = [...fieldShapes(shape)].map(([name, field]) => [name, withOptionalSettings(field)]);
  return { ...rest, properties: Object.fromEntries(fields) };
}

function editorSchema({ title, shape }: PackFile): Shape {
  return { ...withOptionalSettings(shape), title, allowComments: true, allowTrailingCommas: true };
}

function withSchemaKey(path: string, bytes: Uint8Array): Uint8Array {
  if (!isJsonPath(path)) return bytes;
  const file = packFileAt(path);
  const link = file ? `./${schemaPath(file)}` : `../${schemaPath(LEVEL_FILE)}`;
  return encode(new TextDecoder().decode(bytes).replace(/^\{(\s*)(?=")/, `{$1"$schema": "${link}",$1`));
}

/** A new pack: the base pack's files, and what an editor needs to complete and check them. */
export function starterFiles(base: Files): Files {
  const kinds = [...PACK_FILES, LEVEL_FILE];
  // A file that is a list has no room for a `$schema` key.
  const settings = {
    "json.schemas": kinds.map((file) => ({ fileMatch: [`/${file.name}`], url: `./${schemaPath(file)}` })),
  };
  return new Map([
    ...[...base].map(([path, bytes]) => [path, withSchemaKey(path, bytes)] as const),
    ...kinds.map((file) => [schemaPath(file), jsonFile(editorSchema(file))] as const),
    [".vscode/settings.json", jsonFile(settings)],
  ]);
}
