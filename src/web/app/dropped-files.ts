import type { Shell } from "./shell.ts";

export function openDroppedFiles(shell: Shell): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    // The workshop takes its own drops.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory)
      shell.messages.warn(
        `${file.name} is a folder`,
        "Drop it in the workshop, or zip it and drop the zip here.",
      );
    else shell.attempt(async () => (await import("./open-file.ts")).openFile(shell, file));
  });
}
