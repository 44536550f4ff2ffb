import { readFileSync } from "node:fs";
import { inPackage } from "./package-root.ts";

export function readVersion(): string {
  const { version }: { version: string } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
  return version;
}
