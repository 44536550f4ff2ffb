import { fileDiagnostic } from "./diagnostic.ts";
import type { JsonNode } from "./json/json-node.ts";
import { parseJson } from "./json/parse-json.ts";
import type { Sources } from "./pack.ts";
import { LEVEL_FILE, type PackFile, packFileAt } from "./pack-files.ts";
import { levelNameOf } from "./paths.ts";
import type { Report } from "./report.ts";
import { tidy } from "./schema/tidy.ts";
import { quoted } from "./wording.ts";

/** A pack's files, parsed and tidied. A file that is there but cannot be checked has no root. */
export interface Documents {
  readonly roots: Map<PackFile, JsonNode | undefined>;
  /** By the level's name. */
  readonly levels: Map<string, JsonNode | undefined>;
}

export function parseDocuments(texts: Sources["pack"], inherited: boolean, report: Report): Documents {
  const documents: Documents = { roots: new Map(), levels: new Map() };
  const takenBy = new Map<PackFile | string, string>();
  for (const { file, text } of texts) {
    const kind = packFileAt(file);
    const name = levelNameOf(file);
    const twin = takenBy.get(kind ?? name);
    if (twin)
      report.addAll([fileDiagnostic("error", file, `This has the same name as ${quoted(twin)}. Keep one.`)]);
    takenBy.set(kind ?? name, file);

    const parsed = parseJson({ file, text, inherited }, report);
    const usable = parsed.whole && parsed.root && tidy(parsed.root, (kind ?? LEVEL_FILE).shape, report);
    const root = usable ? parsed.root : undefined;
    if (kind) documents.roots.set(kind, root);
    else documents.levels.set(name, root);
  }
  return documents;
}
