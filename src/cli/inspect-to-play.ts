import { Failure } from "./failure.ts";
import { type Inspection, inspectPack } from "./files.ts";
import { printDiagnostics } from "./print-diagnostics.ts";

/** Opens a pack that is to reach a browser, so without what its links lead to outside it. Tells of its faults. */
export function inspectToPlay(path: string, purpose: "played" | "exported"): Inspection {
  const inspection = inspectPack(path, { confined: true });
  printDiagnostics(
    inspection.diagnostics.filter(({ severity }) => severity !== "note"),
    process.stderr,
  );
  if (!inspection.pack) throw new Failure(`${path} cannot be ${purpose} until its errors are fixed.`, 1);
  return inspection;
}
