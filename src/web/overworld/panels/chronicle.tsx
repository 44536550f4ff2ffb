import scroll from "virtual:icon/scroll-unfurled";
import type { ReadonlySignal } from "@preact/signals";
import {
  type Chronicle,
  type ChronicleEvent,
  describeEvent,
  eventsOfType,
  nodeOf,
} from "../../../campaign/chronicle/events.ts";
import { newestFirst } from "../../../campaign/chronicle/turns.ts";
import { counted } from "../../../core/words.ts";
import { find } from "../../../overworld/store.ts";
import { ArmyRoll } from "../../army/army-roll.tsx";
import { Button } from "../../kit/button.tsx";
import { CloseButton } from "../../kit/close-button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { Icon } from "../../kit/icon.tsx";
import { useMapContext } from "../controls/context.ts";
import { describeNews, headlinesOf, NEWS_ICONS, spreadingOf } from "../news.ts";
import { Factions } from "./factions.tsx";
import { Trait } from "./story.tsx";

const LATEST = 4;
const HEADLINES = 3;

/** A line that is about a node still standing leads to it. */
function Line({ event, turn }: { event: ChronicleEvent; turn?: number }) {
  const { world, view } = useMapContext();
  const node = find(world.nodes, nodeOf(event)?.id ?? 0);
  const [icon, description] = [NEWS_ICONS.get(event.type), describeNews(event)];
  const words = (
    <>
      {icon && <Icon {...icon} size={17} />}
      <span class="grow" title={description}>
        {description}
      </span>
      {turn && <span class="muted">T{turn}</span>}
    </>
  );
  if (!node) return <li class="row map-line">{words}</li>;
  const show = () => {
    view.open(undefined);
    view.select(node);
  };
  return (
    <li>
      <button type="button" class="row map-line" onClick={show}>
        {words}
      </button>
    </li>
  );
}

/** It reads back only as far as it shows. */
function LatestNews({ chronicle, most }: { chronicle: Chronicle; most?: number }) {
  const context = useMapContext();
  const lines = [];
  let spreadTold: number | undefined;
  for (const { event, turn } of newestFirst(chronicle, context.world.setup)) {
    if (event.type !== "blight_spread") {
      if (NEWS_ICONS.has(event.type)) lines.push(<Line event={event} turn={turn} />);
    } else if (spreadTold !== event.tick) {
      spreadTold = event.tick;
      const spreading = spreadingOf(chronicle.filter(({ tick }) => tick === event.tick));
      lines.push(...spreading.map((all) => <Line key={turn} event={all} turn={turn} />));
    }
    if (lines.length === most) break;
  }
  return lines.length > 0 ? <ul class="map-news">{lines}</ul> : <p class="muted">The war has just begun.</p>;
}

export function ChroniclePanel({ chronicle }: { chronicle: ReadonlySignal<Chronicle> }) {
  const context = useMapContext();
  return (
    <section class="panel map-chronicle" aria-label="Chronicle" data-landmark="chronicle">
      <div class="row">
        <h2 class="heading grow">Chronicle</h2>
        <Button
          class="bare"
          icon={scroll}
          label="Read the whole chronicle"
          shortcut="L"
          onPress={() => context.view.open("chronicle")}
        />
      </div>
      <LatestNews chronicle={chronicle.value} most={LATEST} />
    </section>
  );
}

export function ChronicleDialog({
  chronicle,
  onExport,
}: {
  chronicle: ReadonlySignal<Chronicle>;
  onExport: () => void;
}) {
  const context = useMapContext();
  return (
    <Dialog title="Chronicle" width={560} onClose={() => context.view.open(undefined)}>
      <Trait />
      <Factions />
      <ArmyRoll world={context.world} />
      <Button class="small" onPress={onExport}>
        Save the journey file
      </Button>
      <LatestNews chronicle={chronicle.value} />
    </Dialog>
  );
}

/** What changed as the last turn ended. */
export function TurnSummary() {
  const context = useMapContext();
  const { news, mode } = context.view;
  const [ending] = eventsOfType(news.value, "turn_ended");
  if (!ending || mode.value.kind !== "look") return null;
  const headlines = headlinesOf(news.value);
  const taken = eventsOfType(news.value, "faction_expanded").length;
  const asides = [
    describeEvent(ending),
    taken > 0 && !context.world.blight && `The factions take ${counted(taken, "tile")}.`,
    headlines.length > HEADLINES && `${headlines.length - HEADLINES} more in the chronicle.`,
  ];
  return (
    <section class="panel row map-summary" aria-label="Last turn">
      <div class="grow">
        <ul class="map-news">
          {headlines.slice(0, HEADLINES).map((event, index) => (
            <Line key={index} event={event} />
          ))}
        </ul>
        <p class="muted">{asides.filter(Boolean).join(" ")}</p>
      </div>
      <CloseButton
        class="map-close"
        label="Dismiss the summary"
        onPress={() => {
          news.value = [];
        }}
      />
    </section>
  );
}
