import type { CatalogueMark } from "../core/fields.ts";
import { required } from "../core/required.ts";
import { PACK_FILES, type PackFile } from "./pack-files.ts";
import { catalogueMarkOf } from "./schema/marks.ts";
import { entryShape, fieldShapes, itemShape, type Shape } from "./schema/shape.ts";

/** A list or table of things that have ids, and where it is. */
export interface Catalogue extends CatalogueMark {
  readonly file: PackFile;
  /** The fields that lead to it: none, when it is the whole file. */
  readonly path: readonly string[];
  readonly entry: Shape;
}

function cataloguesIn(file: PackFile, shape: Shape, path: readonly string[]): Catalogue[] {
  const mark = catalogueMarkOf(shape);
  if (mark) return [{ ...mark, file, path, entry: itemShape(shape) ?? entryShape(shape) ?? {} }];
  return [...fieldShapes(shape)].flatMap(([name, field]) => cataloguesIn(file, field, [...path, name]));
}

/** All that the files' schemas mark with `catalogue`. */
export const CATALOGUES: readonly Catalogue[] = PACK_FILES.flatMap((file) =>
  cataloguesIn(file, file.shape, []),
);

export function catalogueNamed(name: string): Catalogue {
  return required(
    CATALOGUES.find((catalogue) => catalogue.name === name),
    `catalogue "${name}"`,
  );
}

/** Two ids name the same entry when this makes them equal. */
export function folded(id: string, { ignoresCase }: Pick<CatalogueMark, "ignoresCase">): string {
  return ignoresCase ? id.toLowerCase() : id;
}
