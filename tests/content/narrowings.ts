import {
  choicesOf,
  entryShape,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  otherSpellings,
  type Shape,
} from "../../src/content/schema/shape.ts";

const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"] as const;
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"] as const;

function* narrowedValues(old: Shape, now: Shape): Generator<string> {
  for (const key of FLOORS) if (Number(now[key]) > Number(old[key] ?? -Infinity)) yield `${key} rose`;
  for (const key of CEILINGS) if (Number(now[key]) < Number(old[key] ?? Infinity)) yield `${key} fell`;
  for (const key of ["pattern", "format", "multipleOf"] as const) {
    if (now[key] !== undefined && now[key] !== old[key]) yield `${key} changed`;
  }
  if (now.additionalProperties === false && old.additionalProperties !== false)
    yield "other fields are refused";
  const choices = choicesOf(now);
  for (const choice of choices ? (choicesOf(old) ?? ["any other value"]) : []) {
    if (!choices?.includes(choice)) yield `${choice} is no longer a choice`;
  }
}

function* narrowedFields(old: Shape, now: Shape, path: string, isSetting: boolean): Generator<string> {
  const [oldFields, fields] = [fieldShapes(old), fieldShapes(now)];
  for (const name of now.required ?? []) {
    const field = oldFields.get(name);
    // An editor's schema demands no setting, but the base pack had each that has no default.
    const baseHadIt = isSetting && field && field.default === undefined && !isWithoutEffect(field);
    if (!baseHadIt && !old.required?.includes(name)) yield `${path}.${name}: is newly required`;
  }
  for (const [name, oldField] of oldFields) {
    const [field, place] = [fields.get(name), `${path}.${name}`];
    if (!field || (isWithoutEffect(field) && !isWithoutEffect(oldField))) {
      yield `${place}: is gone`;
      continue;
    }
    for (const spelling of otherSpellings(oldField)) {
      if (!otherSpellings(field).includes(spelling)) yield `${place}: the spelling ${spelling} is gone`;
    }
    // An object's default may gain fields, and its old ones are compared on their own.
    const sameDefault = JSON.stringify(oldField.default) === JSON.stringify(field.default);
    if (oldField.default !== undefined && !oldField.properties && !sameDefault)
      yield `${place}: default changed`;
    yield* narrowings(oldField, field, place, isSetting);
  }
}

function narrowedForm(old: Shape, now: Shape, path: string, isSetting: boolean): string[] {
  const keysOf = ({ propertyNames }: Shape) =>
    typeof propertyNames === "object" ? propertyNames : undefined;
  const inner = Object.entries({ "[]": itemShape, ".*": entryShape, " (names)": keysOf }).flatMap(
    ([step, partOf]) => {
      const part = partOf(now);
      return part ? narrowings(partOf(old) ?? {}, part, path + step, false) : [];
    },
  );
  const values = [...narrowedValues(old, now)].map((change) => `${path}: ${change}`);
  return [...values, ...narrowedFields(old, now, path, isSetting), ...inner];
}

/** The ways in which `now` refuses, or reads otherwise, something that `old` accepted. */
export function narrowings(old: Shape, now: Shape, path: string, isSetting: boolean): string[] {
  return formsOf(old).flatMap((oldForm) => {
    const holds = ({ type }: Shape) =>
      type === undefined || type === oldForm.type || (type === "number" && oldForm.type === "integer");
    const [nearest] = formsOf(now)
      .filter(holds)
      .map((form) => narrowedForm(oldForm, form, path, isSetting))
      .sort((first, second) => first.length - second.length);
    return nearest ?? `${path}: no longer takes ${oldForm.type ?? "anything"}`;
  });
}
