import { printable } from "../../content/diagnostic.ts";

// Control characters are spelled as JSON spells them, so JSON means the same afterwards.
function writeLines(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${text.split("\n").map(printable).join("\n")}\n`);
}

/** Results go to standard output. */
export function print(text: string): void {
  writeLines(process.stdout, text);
}

/** Progress, timing and complaints go to standard error. */
export function tell(text: string): void {
  writeLines(process.stderr, text);
}

export function printJson(json: unknown): void {
  print(JSON.stringify(json, null, 2));
}
