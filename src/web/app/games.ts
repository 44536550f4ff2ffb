import { packFromSources } from "../../content/load-pack.ts";
import { seedSchema } from "../../core/random.ts";
import { newSave } from "../../history/game.ts";
import { withMode } from "../../history/mode.ts";
import { withLocks } from "../../history/record/unlocks.ts";
import type { Replay } from "../../history/replay.ts";
import type { Save } from "../../history/save.ts";
import type { Scenario } from "../../history/scenario.ts";
import { savedSession } from "../play/saved-session.ts";
import { watchedSession } from "../replay/watched-session.ts";
import { originOf, type Slot, slotFor, slotForRestart } from "../storage/slots.ts";
import type { Content, PlayOptions } from "./context.ts";
import type { Shell } from "./shell.ts";

// This brings in the rules of all three engines, so the shell loads it only once a game is wanted.

function freshSeed(): number {
  const asked = new URLSearchParams(location.search).get("seed");
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seedSchema.safeParse(asked ? Number(asked) : undefined).data ?? random;
}

export function showGame(shell: Shell, slot: Slot, save: Save, content: Content): void {
  const restart = () => {
    const { pack } = content;
    const scenario =
      save.scenario.kind === "campaign" && originOf(slot) !== "workshop"
        ? { ...save.scenario, options: withLocks(save.scenario.options, shell.records.book(pack), pack) }
        : save.scenario;
    const fresh = withMode(pack, scenario, (mode) => newSave(mode, freshSeed()));
    showGame(shell, slotForRestart(fresh, slot), fresh, content);
  };
  shell.show({ kind: "game", slot, session: savedSession(shell, shell.saves, slot, content, save, restart) });
}

/** Goes on with an unfinished game of the same level or siege, unless a fresh one is asked for. */
export async function playGame(
  shell: Shell,
  scenario: Scenario,
  { origin, content = shell.content.value, seed = freshSeed(), afresh }: PlayOptions,
): Promise<void> {
  const save = withMode(content.pack, scenario, (mode) => newSave(mode, seed));
  const slot = slotFor(save, origin);
  const kept = afresh || origin === "workshop" ? undefined : await shell.saves.unfinished(slot, content.pack);
  showGame(shell, kept?.slot ?? slot, kept?.save ?? save, { ...content, pack: kept?.pack ?? content.pack });
}

export function watchReplay(
  shell: Shell,
  replay: Replay,
  { content, origin = "title" }: Partial<PlayOptions> = {},
): void {
  const shown = content ?? shell.withPictures(packFromSources(replay.sources));
  shell.show({ kind: "replay", ...watchedSession(shell, replay, shown, origin) });
}
