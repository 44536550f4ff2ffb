import { InvalidArgumentError, type Option } from "commander";
import { isError } from "../../content/diagnostic.ts";
import type { Pack } from "../../content/pack.ts";
import { formatSettings, type Settings } from "../../lab/simulation.ts";
import { oneOf } from "../arguments.ts";
import { Failure } from "../failure.ts";
import type { Source } from "../source.ts";
import type { Subject } from "../subjects/subject.ts";
import { copiesOf, type FieldKeys, loadCopies, setField } from "./set-field.ts";

function refusal(set: Settings, reason: string): Failure {
  return new Failure(`--set ${formatSettings(set)}: ${reason}`, 2);
}

function namingSetting<Result>([key, value]: readonly [string, string], attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof InvalidArgumentError ? refusal({ [key]: value }, error.message) : error;
  }
}

/** The pack as it would be had these fields been typed into its files, so the loader checks them. */
function editedPack(source: Source, fields: [string, string][], keys: FieldKeys): Pack {
  const copies = copiesOf(source);
  for (const field of fields) namingSetting(field, () => setField(copies, field, keys));
  const { pack, diagnostics } = loadCopies(copies);
  if (pack) return pack;
  const error = diagnostics.find(isError);
  throw refusal(Object.fromEntries(fields), `${error?.file}: ${error?.message}`);
}

export function fieldKeysOf(subject: Pick<Subject<unknown>, "kind" | "options">): FieldKeys {
  return {
    inLevels: subject.kind === "puzzle",
    optionNames: subject.options().map((option) => option.name()),
  };
}

function optionValue(option: Option, text: string): unknown {
  if (option.isBoolean()) return oneOf(["true", "false"])(text) === "true";
  return option.parseArg ? option.parseArg(text, undefined) : text;
}

/** A key names an option of the subject, or else a field of the content. */
export function applySettings<Options>(
  set: Settings,
  subject: Pick<Subject<unknown>, "kind" | "options">,
  { source, options }: { source: Source; options: Options },
): { pack: Pack; options: Options } {
  const chosen = Object.entries(set).flatMap(([key, value]) => {
    const option = subject.options().find((other) => other.name() === key);
    return option
      ? [[option.attributeName(), namingSetting([key, value], () => optionValue(option, value))]]
      : [];
  });
  const keys = fieldKeysOf(subject);
  const fields = Object.entries(set).filter(([key]) => !keys.optionNames.includes(key));
  return {
    pack: fields.length > 0 ? editedPack(source, fields, keys) : source.pack,
    options: { ...options, ...Object.fromEntries(chosen) },
  };
}
