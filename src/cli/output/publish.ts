import { type Command, Option } from "commander";
import type { Page } from "../../lab/report/page.ts";
import type { FlatRecord } from "../../lab/report/records.ts";
import { pageToText } from "./page-text.ts";
import { print, printJson, tell } from "./terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "./write-file.ts";

export interface OutputOptions extends Overwriting {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: string;
}

export function addOutputOptions(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .addOption(new Option("--json", "print JSON in place of tables").conflicts("csv"))
    .option("--csv", "print CSV in place of tables")
    .option("--html <file>", "also write a report with charts, in one file")
    .option("--force", "overwrite files that exist")
    .hook("preAction", () => {
      const options = command.opts<OutputOptions>();
      if (options.html !== undefined) checkWritable(options.html, options);
    });
}

/** Prints one report in the form that was asked for. Libraries are loaded only for the form that needs them. */
export async function publish(
  { json, records, page }: { json: unknown; records: readonly FlatRecord[]; page: Page },
  options: OutputOptions,
): Promise<void> {
  if (options.json) printJson(json);
  else if (options.csv) print((await import("./csv.ts")).recordsToCsv(records));
  else print(pageToText(page));
  if (options.html === undefined) return;
  const [{ parseHTML }, { pageToHtml }] = await Promise.all([
    import("linkedom"),
    import("../../lab/report/html.ts"),
  ]);
  writeFile(options.html, pageToHtml(page, parseHTML("<html></html>").document), options);
  tell(`Wrote ${options.html}.`);
}
