import { styleText } from "node:util";
import { type Diagnostic, formatDiagnostic } from "../content/diagnostic.ts";

const COLOURS = { error: "red", warning: "yellow", note: "dim" } as const;

export function printDiagnostics(diagnostics: readonly Diagnostic[], stream: NodeJS.WriteStream): void {
  const coloured = stream.isTTY && stream.hasColors();
  for (const diagnostic of diagnostics) {
    const line = formatDiagnostic(diagnostic);
    stream.write(`${coloured ? styleText(COLOURS[diagnostic.severity], line) : line}\n`);
  }
}
