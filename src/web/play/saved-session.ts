import { computed } from "@preact/signals";
import { knownChronicle } from "../../campaign/chronicle/known.ts";
import { Game } from "../../history/game.ts";
import { formatJourney, journeyFileName } from "../../history/journey.ts";
import { isSpoiled, runIdOf } from "../../history/record/run.ts";
import { replayOfSave } from "../../history/replay.ts";
import type { Save } from "../../history/save.ts";
import type { App, Content } from "../app/context.ts";
import { download } from "../kit/download.ts";
import type { Saves } from "../storage/saves.ts";
import { originOf, type Slot } from "../storage/slots.ts";
import { downloadReplay } from "./download-replay.ts";
import { openSession } from "./open-session.ts";
import { playerController } from "./player-controller.ts";
import { type AnySession, placeOf } from "./session.ts";

/** A game that the player plays, kept in its slot after everything that they do. */
export function savedSession(
  app: App,
  saves: Saves,
  slot: Slot,
  content: Content,
  opening: Save,
  restart: () => void,
): AnySession {
  const { scenario, seed } = opening;
  const origin = originOf(slot);
  const autosave = saves.autosaver(slot, content.pack);
  const runId = scenario.kind === "campaign" && origin !== "workshop" ? runIdOf(opening) : undefined;
  return openSession(content, scenario, (mode) => {
    const { controller, save, prepare } = playerController(app, new Game(mode, opening));
    save.subscribe((latest) => {
      void autosave(latest);
      if (runId && latest.outcome) void app.records.keepCampaign(latest, content.pack);
    });
    return {
      origin,
      seed,
      controller,
      prepare,
      chronicle: computed(() => knownChronicle(save.value.chronicle)),
      runId,
      isSpoiled: () => isSpoiled(save.peek()),
      restart,
      leave: () => app.go(placeOf(origin)),
      downloadJourney: () => download(journeyFileName(new Date()), formatJourney(save.value)),
      downloadReplay: () => downloadReplay(replayOfSave(save.value, content.pack)),
    };
  });
}
