import { isError } from "../../content/diagnostic.ts";
import { openReplayText } from "./open-file.ts";
import { followServedPack, servedReplay, servesLevel } from "./served.ts";
import type { Shell } from "./shell.ts";

/** A level on show starts again when its file changes. A campaign or a siege keeps the content it began with. */
function refreshGame(shell: Shell): void {
  const view = shell.view.value;
  if (view.kind !== "game" || view.session.kind !== "puzzle" || view.session.origin === "workshop") return;
  const { scenario, origin, seed, content } = view.session;
  const [before, now] = [content, shell.content.value].map(({ pack }) => ({
    level: pack.levels.find(({ name }) => name === scenario.level),
    spreaders: pack.spreaders,
  }));
  if (!now?.level) return;
  if (JSON.stringify(before) !== JSON.stringify(now)) shell.play(scenario, { origin, seed, afresh: true });
  else void shell.resume(view.slot);
}

/** Keeps the page's content in step with the files that `encroach play` serves. */
export function followContent(shell: Shell): Promise<void> {
  return followServedPack(shell.baseFiles, ({ pack, files, diagnostics }) => {
    shell.brokenFiles.value = diagnostics.filter(isError);
    if (!pack || !files) return;
    shell.content.value = { pack, files };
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
  if (unaddressed && replay !== undefined) openReplayText(shell, replay);
  else if (unaddressed && servesLevel() && level)
    shell.play({ kind: "puzzle", level: level.name }, { origin: "file" });
}
