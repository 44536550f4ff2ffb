import type { ArtKind } from "../../core/fields.ts";
import { BUILT_IN_THEMES, HEAD_NAMES, ICON_NAMES, MATERIAL_NAMES, WEAPON_NAMES } from "../art-names.ts";
import type { Pack } from "../pack.ts";
import { artKindOf, referenceOf, valueShapes } from "./marks.ts";
import type { Shape } from "./shape.ts";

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

/** The names that a value of this shape refers to. Any other may still be typed. */
export function suggestionsFor(shape: Shape, ids: Pack["ids"]): string[] {
  return valueShapes(shape).flatMap((part) => namesFor(ids, part));
}
