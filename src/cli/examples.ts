/** Help text that shows whole commands. */
export function examples(...commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  encroach ${command}`).join("\n")}`;
}
