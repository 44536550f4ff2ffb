import { InvalidArgumentError } from "commander";
import { isError } from "../../content/diagnostic.ts";
import { loadPack } from "../../content/load-pack.ts";
import type { Pack } from "../../content/pack.ts";
import { formatSettings, type Settings } from "../../lab/simulation.ts";
import { Failure } from "../failure.ts";
import { readBaseFiles } from "../files.ts";
import type { Source } from "../source.ts";
import type { Subject } from "../subjects/subject.ts";
import { setField } from "./set-field.ts";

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
function editedPack(source: Source, fields: [string, string][], keys: Parameters<typeof setField>[2]): Pack {
  const copies = {
    base: new Map(readBaseFiles()),
    own: new Map(source.files),
    ownLevels: [...source.levelFiles.values()],
  };
  for (const field of fields) namingSetting(field, () => setField(copies, field, keys));
  const { pack, diagnostics } = loadPack(copies.base, copies.own.size > 0 ? copies.own : undefined);
  if (pack) return pack;
  const error = diagnostics.find(isError);
  throw refusal(Object.fromEntries(fields), `${error?.file}: ${error?.message}`);
}

/** A key names an option of the subject, or else a field of the content. */
export function applySettings<Options>(
  set: Settings,
  subject: Pick<Subject<unknown>, "kind" | "options">,
  { source, options }: { source: Source; options: Options },
): { pack: Pack; options: Options } {
  const sweepable = subject.options().filter((option) => option.required);
  const optionNames = sweepable.map((option) => option.name());
  const chosen = Object.entries(set).flatMap(([key, value]) => {
    const option = sweepable.find((other) => other.name() === key);
    if (!option) return [];
    return [
      [key, namingSetting([key, value], () => (option.parseArg ? option.parseArg(value, undefined) : value))],
    ];
  });
  const fields = Object.entries(set).filter(([key]) => !optionNames.includes(key));
  const keys = { inLevels: subject.kind === "puzzle", optionNames };
  return {
    pack: fields.length > 0 ? editedPack(source, fields, keys) : source.pack,
    options: { ...options, ...Object.fromEntries(chosen) },
  };
}
