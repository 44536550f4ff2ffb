import scroll from "virtual:icon/scroll-unfurled";
import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type Chronicle, describeEvent, eventsOfType, nodeOf } from "../../../campaign/chronicle/events.ts";
import { counted } from "../../../core/words.ts";
import { find } from "../../../overworld/store.ts";
import { isSeat } from "../../../overworld/world.ts";
import { ArmyRoll } from "../../army/army-roll.tsx";
import { Button } from "../../kit/button.tsx";
import { CloseButton } from "../../kit/close-button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useAfterCreep } from "../blight/use-after-creep.ts";
import { useMapContext } from "../controls/context.ts";
import { isSpot } from "../controls/view.ts";
import { headlinesOf } from "../news.ts";
import { Factions } from "./factions.tsx";
import { FoldButton } from "./fold-button.tsx";
import { LatestNews, type Leads, NewsLine } from "./news-list.tsx";
import { Trait } from "./story.tsx";

const LATEST = 4;
const HEADLINES = 3;

/** A line that is about a node, a ruin or a quest that is still there leads to it. */
function useLeads(): Leads {
  const { world, view } = useMapContext();
  return (event) => {
    const node = find(world.nodes, nodeOf(event)?.id ?? 0);
    const tile = node?.position ?? ("tile" in event && isSpot(world, event.tile) && event.tile);
    if (!tile) return undefined;
    return () => {
      view.open(undefined);
      view.selectTile(world, tile);
    };
  };
}

export function ChroniclePanel({ chronicle }: { chronicle: ReadonlySignal<Chronicle> }) {
  const context = useMapContext();
  const leads = useLeads();
  const told = useAfterCreep(chronicle.value);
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
      <LatestNews chronicle={told} setup={context.world.setup} leads={leads} most={LATEST} />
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
  const leads = useLeads();
  return (
    <Dialog title="Chronicle" width={560} onClose={() => context.view.open(undefined)}>
      <Trait />
      <Factions />
      <ArmyRoll world={context.world} />
      <Button class="small" onPress={onExport}>
        Save the journey file
      </Button>
      <LatestNews chronicle={chronicle.value} setup={context.world.setup} leads={leads} />
    </Dialog>
  );
}

/** What changed as the last turn ended. On a phone it shows one headline until it is unfolded. */
export function TurnSummary() {
  const [unfolded, setUnfolded] = useState(false);
  const context = useMapContext();
  const leads = useLeads();
  const { news, mode } = context.view;
  const [ending] = eventsOfType(news.value, "turn_ended");
  if (!ending || mode.value.kind !== "look") return null;
  const seats: Chronicle = eventsOfType(news.value, "threat_sighted").filter(({ node }) =>
    isSeat(context.world, node.id),
  );
  // The war is won at the seats, so finding one comes before all else.
  const headlines = [...new Set([...seats, ...headlinesOf(news.value)])];
  const taken = eventsOfType(news.value, "faction_expanded").length;
  const asides = [
    describeEvent(ending),
    taken > 0 && !context.world.blight && `The factions take ${counted(taken, "tile")}.`,
    headlines.length > HEADLINES && `${headlines.length - HEADLINES} more in the chronicle.`,
  ];
  return (
    <section
      class={`panel row map-summary ${unfolded ? "unfolded" : ""}`}
      aria-label="Last turn"
      data-landmark="last-turn"
    >
      <div class="grow">
        <ul class="map-news">
          {headlines.slice(0, HEADLINES).map((event, index) => (
            <NewsLine key={index} event={event} leads={leads} />
          ))}
        </ul>
        <p class="muted">{asides.filter(Boolean).join(" ")}</p>
      </div>
      <FoldButton
        label={unfolded ? "Fold the summary" : "Unfold the summary"}
        unfolded={unfolded}
        onPress={() => setUnfolded(!unfolded)}
      />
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
