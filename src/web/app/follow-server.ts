import type { PuzzleSession } from "../play/session.ts";
import { SAVES } from "../storage/keys.ts";
import type { Slot } from "../storage/slots.ts";
import { followServedPack, servedReplay, servesLevel } from "./served.ts";
import type { Shell } from "./shell.ts";

/** Starts the level on show again if its file has changed, and says whether it did. */
function restartChangedLevel(
  shell: Shell,
  slot: Slot,
  { scenario, origin, seed, content }: PuzzleSession,
): boolean {
  const [before, now] = [content, shell.content.value].map(({ pack }) => ({
    level: pack.levels.find(({ name }) => name === scenario.level),
    spreaders: pack.spreaders,
  }));
  const changed = now?.level !== undefined && JSON.stringify(before) !== JSON.stringify(now);
  if (!changed) return false;
  // Otherwise each edit of a served level would leave one more saved game.
  if (origin === "file" && servesLevel()) void shell.store.remove(SAVES + slot);
  shell.play(scenario, { origin, seed, afresh: true });
  return true;
}

/** A campaign or a siege keeps the content it began with. A level that goes on is reopened for its pictures. */
function refreshGame(shell: Shell): void {
  const view = shell.view.value;
  if (view.kind !== "game" || view.session.kind !== "puzzle") return;
  if (view.session.origin === "workshop" || view.session.origin === "link") return;
  if (!restartChangedLevel(shell, view.slot, view.session)) void shell.resume(view.slot);
}

/** Keeps the page's content in step with the files that `encroach play` serves. */
export function followContent(shell: Shell): Promise<void> {
  return followServedPack(shell.baseFiles, ({ pack, files, source, diagnostics }) => {
    shell.servedDiagnostics.value = diagnostics;
    if (!pack || !files) return;
    shell.content.value = { pack, files, source };
    if (shell.view.value.kind === "loading") return;
    const underWay = shell.view.value.kind === "game" && shell.view.value.session.kind !== "puzzle";
    shell.notify(
      underWay ? "Content reloaded. This game keeps the content it began with." : "Content reloaded.",
    );
    refreshGame(shell);
  });
}

export async function openFirstView(shell: Shell): Promise<void> {
  const replay = await servedReplay();
  const [level] = shell.content.value.pack.levels;
  const unaddressed = location.hash === "" || location.hash === "#replay";
  await shell.followAddress();
  const view = shell.view.value;
  // The served level may have been edited while the page was closed.
  if (
    servesLevel() &&
    view.kind === "game" &&
    view.session.kind === "puzzle" &&
    view.session.origin === "file"
  )
    restartChangedLevel(shell, view.slot, view.session);
  if (unaddressed && replay !== undefined) (await import("./open-file.ts")).openReplayText(shell, replay);
  else if (unaddressed && servesLevel() && level)
    shell.play({ kind: "puzzle", level: level.name }, { origin: "file" });
}
