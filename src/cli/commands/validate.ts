import type { Command } from "commander";
import { type Diagnostic, printable } from "../../content/diagnostic.ts";
import type { Severity } from "../../core/problem.ts";
import { counted } from "../../core/words.ts";
import { type Inspection, inspectPack } from "../files.ts";
import { printDiagnostics } from "../print-diagnostics.ts";

interface Options {
  readonly strict?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
}

type Checked = Pick<Inspection, "diagnostics" | "fromBase" | "ownFiles"> & { readonly path: string };

function count(diagnostics: readonly Diagnostic[], severity: Severity): number {
  return diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
}

function printForPeople(
  checked: readonly Checked[],
  diagnostics: readonly Diagnostic[],
  options: Options,
): void {
  printDiagnostics(diagnostics, process.stdout);
  for (const { path, fromBase } of options.explain ? checked : []) {
    console.log(
      `${path} takes ${fromBase.length === 0 ? "nothing from the base pack." : "from the base pack:"}`,
    );
    for (const { file, what } of fromBase) console.log(printable(`  ${file}: ${what}`));
  }
  const files = counted(new Set(checked.flatMap(({ ownFiles }) => ownFiles)).size, "file");
  const found = (["error", "warning", "note"] as const)
    .filter((severity) => count(diagnostics, severity) > 0)
    .map((severity) => counted(count(diagnostics, severity), severity));
  console.log(`Checked ${files}: ${found.join(", ") || "no problems"}.`);
}

function check(path: string): Checked {
  const { diagnostics, fromBase, ownFiles, pathOf } = inspectPack(path);
  return { path, diagnostics, fromBase, ownFiles: ownFiles.map(pathOf) };
}

function validate(paths: readonly string[], options: Options): void {
  const checked = paths.map(check);
  // Two files of one pack share the errors of the files around them.
  const all = checked.flatMap(({ diagnostics }) => diagnostics);
  const diagnostics = [
    ...new Map(all.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values(),
  ];
  if (options.json) {
    const fromBase = checked.flatMap(({ path, fromBase }) =>
      fromBase.map((part) => ({ pack: path, ...part })),
    );
    console.log(JSON.stringify({ diagnostics, ...(options.explain && { fromBase }) }, null, 2));
  } else printForPeople(checked, diagnostics, options);
  const faults = count(diagnostics, "error") + (options.strict ? count(diagnostics, "warning") : 0);
  if (faults > 0) process.exitCode = 1;
}

export function addValidateCommand(program: Command): void {
  program
    .command("validate")
    .description("check files, folders of levels and packs")
    .argument("<paths...>", "JSON files, folders or zips")
    .option("--strict", "fail on warnings too")
    .option("--explain", "list what comes from the base pack")
    .option("--json", "print the diagnostics as JSON")
    .action(validate);
}
