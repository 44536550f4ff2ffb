import { toJson } from "../../../content/json/json-node.ts";
import { jsonTreeOf, withValidFields } from "../../../content/json/lenient-json.ts";
import { LEVEL_FILE } from "../../../content/pack-files.ts";
import { levelNameOf } from "../../../content/paths.ts";
import { Report } from "../../../content/report.ts";
import { tidy } from "../../../content/schema/tidy.ts";
import { isJsonObject } from "../../../core/json.ts";
import { parseLayout } from "../../../puzzle/layout.ts";
import { checkLevel, type Level } from "../../../puzzle/level.ts";
import { levelFileSchema } from "../../../puzzle/level-file.ts";

/**
 * A level as far as it can be drawn, whatever its errors. Nothing when its layout cannot be read: painting over a
 * guess would lose what was written.
 */
export function drawableLevel(file: string, bytes: Uint8Array | undefined): Level | undefined {
  const tree = bytes && jsonTreeOf(bytes, file);
  const json = tree && tidy(tree, LEVEL_FILE.shape, new Report()) ? toJson(tree) : undefined;
  const fields = withValidFields(levelFileSchema, json);
  if (!fields || !isJsonObject(json) || (json.layout !== undefined && fields.layout === undefined)) return;

  const { level } = checkLevel({ ...fields, layout: undefined }, levelNameOf(file), { kinds: [] });
  const layout = fields.layout === undefined ? level?.layout : parseLayout(fields.layout).layout;
  return level && layout && { ...level, layout, width: layout[0]?.length ?? 0, height: layout.length };
}
