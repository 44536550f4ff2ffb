import { readdirSync, readFileSync } from "node:fs";

// Players hold files like these. When one fails to open, add a migration: never make the file again.
const FOLDER = new URL("fixtures/", import.meta.url);

export function fixtureText(name: string): string {
  return readFileSync(new URL(`${name}.json`, FOLDER), "utf8");
}

export function fixturesOf(kind: string): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.slice(0, -".json".length))
    .filter((name) => JSON.parse(fixtureText(name)).encroach === kind);
}
