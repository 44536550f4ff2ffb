import type { Chronicle, ChronicleEvent } from "../../../campaign/chronicle/events.ts";
import { newestFirst } from "../../../campaign/chronicle/turns.ts";
import type { WorldSetup } from "../../../overworld/setup.ts";
import { Icon } from "../../kit/icon.tsx";
import { describeNews, NEWS_ICONS, spreadingOf } from "../news.ts";

/** What pressing an event's line does, if anything. */
export type Leads = (event: ChronicleEvent) => (() => void) | undefined;

export function NewsLine({ event, turn, leads }: { event: ChronicleEvent; turn?: number; leads?: Leads }) {
  const [icon, description, onPress] = [NEWS_ICONS.get(event.type), describeNews(event), leads?.(event)];
  const words = (
    <>
      {icon && <Icon {...icon} size={17} />}
      <span class="grow" title={description}>
        {description}
      </span>
      {turn && <span class="muted">T{turn}</span>}
    </>
  );
  if (!onPress) return <li class="row map-line">{words}</li>;
  return (
    <li>
      <button type="button" class="row map-line" onClick={onPress}>
        {words}
      </button>
    </li>
  );
}

interface LatestNewsProps {
  chronicle: Chronicle;
  setup: WorldSetup;
  most?: number;
  leads?: Leads;
}

/** It reads back only as far as it shows. */
export function LatestNews({ chronicle, setup, most, leads }: LatestNewsProps) {
  const lines = [];
  let spreadTold: number | undefined;
  for (const { event, turn } of newestFirst(chronicle, setup)) {
    if (event.type !== "blight_spread") {
      if (NEWS_ICONS.has(event.type)) lines.push(<NewsLine event={event} turn={turn} leads={leads} />);
    } else if (spreadTold !== event.tick) {
      spreadTold = event.tick;
      const spreading = spreadingOf(chronicle.filter(({ tick }) => tick === event.tick));
      lines.push(...spreading.map((all) => <NewsLine key={turn} event={all} turn={turn} leads={leads} />));
    }
    if (lines.length === most) break;
  }
  return lines.length > 0 ? <ul class="map-news">{lines}</ul> : <p class="muted">The war has just begun.</p>;
}
