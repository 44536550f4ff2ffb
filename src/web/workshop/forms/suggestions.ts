import { BUILT_IN_THEMES, HEAD_NAMES, ICON_NAMES, WEAPON_NAMES } from "../../../content/art-names.ts";
import type { Pack } from "../../../content/pack.ts";
import { artKindOf, referenceOf, valueShapes } from "../../../content/schema/marks.ts";
import { fieldShapes, type Shape } from "../../../content/schema/shape.ts";
import type { ArtKind } from "../../../core/fields.ts";
import { MATERIAL_NAMES } from "../../puzzle/art/obstacles.ts";
import type { Suggest } from "./new-values.ts";

const ART: Record<ArtKind, readonly string[]> = {
  head: HEAD_NAMES,
  weapon: WEAPON_NAMES,
  icon: ICON_NAMES,
  theme: BUILT_IN_THEMES,
  material: MATERIAL_NAMES,
};

function namesFor(ids: Pack["ids"], shape: Shape): readonly string[] {
  const [reference, art] = [referenceOf(shape), artKindOf(shape)];
  if (reference && !reference.pattern) return ids[reference.to] ?? [];
  return art ? ART[art] : [];
}

/** The fields of this name inside a shape, the outermost first. */
function fieldsNamed(wanted: string, shape: Shape): Shape[] {
  const fields = valueShapes(shape).flatMap((part) => [...fieldShapes(part)]);
  const here = fields.flatMap(([name, field]) => (name === wanted ? [field] : []));
  return [...here, ...fields.flatMap(([, field]) => fieldsNamed(wanted, field))];
}

/** The names that a value, or a field inside it, refers to by its schema. Any other may still be typed. */
export function suggestionsAt({ pack, shape }: { pack: Pack; shape: Shape }): Suggest {
  return (field) =>
    valueShapes(fieldsNamed(field, shape)[0] ?? shape).flatMap((part) => namesFor(pack.ids, part));
}
