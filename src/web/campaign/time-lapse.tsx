import { useMemo } from "preact/hooks";
import { percent } from "../../core/words.ts";
import { type World, worldWith } from "../../overworld/world.ts";
import { useApp } from "../app/context.ts";
import { pastOf } from "../overworld/blight/past.ts";
import { RunButton, Scrubber, usePlayhead } from "../overworld/blight/playhead.tsx";
import { WorldView } from "../overworld/world-view.tsx";
import type { CampaignSession } from "../play/session.ts";
import "./time-lapse.css";

/** Quests, ruins and treaties are known only as they stood at the end, so no frame marks them. */
function withoutAffairs(world: World): World {
  const relations = world.relations.map((own) => ({
    ...own,
    allied: false,
    truce: undefined,
    feud: undefined,
  }));
  return worldWith(world, { quests: [], ruins: [], relations });
}

/** The island's history, turn by turn. It plays by itself once, except on a calm page. */
export function TimeLapse({ session }: { session: CampaignSession }) {
  const calm = useApp().calm.value;
  const { world } = session.controller.state.value;
  const chronicle = session.chronicle.value;
  const past = useMemo(() => pastOf(withoutAffairs(world), chronicle), [world, chronicle]);
  const playhead = usePlayhead(past.length, { start: calm ? past.length : 0, autoplay: !calm });
  const moment = past[playhead.at];
  if (!moment) return null;
  const when = moment.turn === 0 ? "The start" : `Turn ${moment.turn}`;
  const lost = moment.share === undefined ? undefined : `${percent(moment.share)} of the land lost`;
  return (
    <section class="panel time-lapse" aria-label="Time-lapse">
      <WorldView state={moment} turn={Math.max(1, moment.turn)} stains={moment.stains} />
      <div class="row">
        <RunButton playhead={playhead} />
        <Scrubber playhead={playhead} says={lost ? `${when}, ${lost}` : when} />
        <p class="time-lapse-caption">
          <b>{when}</b> <span class="muted">{lost}</span>
        </p>
      </div>
    </section>
  );
}
