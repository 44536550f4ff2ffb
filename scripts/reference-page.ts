import { catalogueNamed } from "../src/content/catalogues.ts";
import { isBesidePack, LEVEL_FILE, PACK_FILES, type PackFile } from "../src/content/pack-files.ts";
import { keyReferenceOf, type Reference, referenceOf, valueShapes } from "../src/content/schema/marks.ts";
import {
  describeShape,
  entryShape,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  otherSpellings,
  type Shape,
} from "../src/content/schema/shape.ts";

const INTRODUCTION = `# Reference

Every field of every file in a pack. \`node scripts/write-reference.mjs\` writes this page from the schemas
that the loader uses.

In a field's name, \`[]\` is each entry of a list and \`*\` is each name in a table. The column "Left out" says
what happens without the field: a default, \`base\` (the base pack's value is used), \`required\`, or \`optional\`.
When a field refers to an entry that the pack lacks, the entry is borrowed from the base pack.

| Limit | |
|---|---|
| A JSON file | 5 MB of UTF-8, nested at most 64 deep |
| The fields that it uses | 1,000 entries a list or table, 50,000 values in all |
| A pack, unzipped | 100 MB and 10,000 files |
`;

function kindOf(shape: Shape): string {
  const item = itemShape(shape) ?? entryShape(shape);
  if (!item || formsOf(item).some((form) => form.properties)) return describeShape(shape);
  return `${describeShape(shape)}, each ${kindOf(item)}`;
}

const linkTo = ({ title }: PackFile, text = title) =>
  `[${text}](#${title.toLowerCase().replaceAll(" ", "-")})`;

function referenceText(subject: string, reference: Reference | undefined): string[] {
  if (!reference) return [];
  const { file, path, idField } = catalogueNamed(reference.to);
  const place = path.join(".") + (idField === undefined ? ".*" : `[].${idField}`);
  return [
    `${subject} to \`${place}\` in ${linkTo(file, file.name)}${reference.soft ? ", never borrowed" : ""}.`,
  ];
}

function meaningOf(field: Shape): string {
  const references = valueShapes(field).flatMap((part) => [
    ...referenceText("Refers", referenceOf(part)),
    ...referenceText("Its names refer", keyReferenceOf(part)),
  ]);
  return [isWithoutEffect(field) && "No effect.", field.description, ...references].filter(Boolean).join(" ");
}

function whenLeftOut(field: Shape, required: boolean, isSetting: boolean): string {
  if (isWithoutEffect(field)) return "optional";
  if (isSetting) return "base";
  if (field.default !== undefined)
    return field.properties ? "its defaults" : `\`${JSON.stringify(field.default)}\``;
  return required ? "required" : "optional";
}

/** A setting is a field that is in no list or table, so that the base pack has a value for it. */
function rowsOf(shape: Shape, path: string, isSetting: boolean): string[][] {
  return formsOf(shape).flatMap((form) => {
    const prefix = path === "" ? "" : `${path}.`;
    const [item, entry] = [itemShape(form), entryShape(form)];
    if (item) return rowsOf(item, `${path}[]`, false);
    if (entry) return rowsOf(entry, `${prefix}*`, false);
    return [...fieldShapes(form)].flatMap(([name, field]) => {
      const names = [prefix + name, ...otherSpellings(field)]
        .map((spelling) => `\`${spelling}\``)
        .join(" or ");
      const leftOut = whenLeftOut(field, form.required?.includes(name) === true, isSetting);
      return [[names, kindOf(field), leftOut, meaningOf(field)], ...rowsOf(field, prefix + name, isSetting)];
    });
  });
}

function sectionOf(file: PackFile): string {
  const rows = rowsOf(file.shape, "", file !== LEVEL_FILE && !isBesidePack(file)).map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`,
  );
  const heading = `## ${file.title}\n\n\`${file.name}\`: ${file.shape.description}\n`;
  return [heading, "| Field | Value | Left out | Meaning |", "|---|---|---|---|", ...rows, ""].join("\n");
}

export function referencePage(): string {
  const files = [LEVEL_FILE, ...PACK_FILES];
  const contents = files.map((file) => linkTo(file)).join(" · ");
  return [INTRODUCTION, `${contents}\n`, ...files.map(sectionOf)].join("\n");
}
