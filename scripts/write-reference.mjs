// Writes docs/reference.md from the file schemas.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("reference-page.ts", import.meta.url)));
writeFileSync(new URL("../docs/reference.md", import.meta.url), module.referencePage());
