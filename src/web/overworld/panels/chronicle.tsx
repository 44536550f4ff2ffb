import scroll from "virtual:icon/scroll-unfurled";
import { counted } from "../../../core/words.ts";
import type { ChronicleEntry } from "../../../history/chronicle.ts";
import { find } from "../../../overworld/store.ts";
import { Button } from "../../kit/button.tsx";
import { CloseButton } from "../../kit/close-button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { Icon } from "../../kit/icon.tsx";
import type { Desk } from "../controls/desk.ts";
import { gravestFirst, type Tiding, tidingsOf } from "../tidings.ts";

const LATEST = 4;
const HEADLINES = 3;

type ChronicleProps = { desk: Desk; entries: readonly ChronicleEntry[] };

/** Each line that is about a node still standing leads to it. */
function Tidings({
  desk: { world, view },
  tidings,
  dated,
}: {
  desk: Desk;
  tidings: readonly Tiding[];
  dated?: boolean;
}) {
  return (
    <ul class="map-tidings">
      {tidings.map(({ entry, icon }, index) => {
        const node = find(world.nodes, entry.entityId);
        const words = (
          <>
            <Icon {...icon} size={17} />
            <span class="grow" title={entry.description}>
              {entry.description}
            </span>
            {dated && <span class="muted">T{entry.tick + 1}</span>}
          </>
        );
        const show = () => {
          view.open(undefined);
          if (node) view.select(node);
        };
        return (
          <li key={index}>
            {node ? (
              <button type="button" class="row map-line" onClick={show}>
                {words}
              </button>
            ) : (
              <div class="row map-line">{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Chronicle({ desk, entries }: ChronicleProps) {
  const latest = tidingsOf(entries).slice(-LATEST).reverse();
  return (
    <section class="panel map-chronicle" aria-label="Chronicle" data-landmark="chronicle">
      <div class="row">
        <h2 class="heading grow">Chronicle</h2>
        <Button
          class="bare"
          icon={scroll}
          label="Read the whole chronicle"
          shortcut="L"
          onPress={() => desk.view.open("chronicle")}
        />
      </div>
      <Tidings desk={desk} tidings={latest} dated />
      {latest.length === 0 && <p class="muted">The war has just begun.</p>}
    </section>
  );
}

export function ChronicleDialog({ desk, entries, onExport }: ChronicleProps & { onExport: () => void }) {
  const tidings = tidingsOf(entries).reverse();
  return (
    <Dialog title="Chronicle" width={560} onClose={() => desk.view.open(undefined)}>
      <Button class="small" onPress={onExport}>
        Save the journey file
      </Button>
      <Tidings desk={desk} tidings={tidings} dated />
      {tidings.length === 0 && <p class="muted">The war has just begun.</p>}
    </Dialog>
  );
}

/** What changed as the last turn ended. */
export function TurnSummary({ desk }: { desk: Desk }) {
  const { news, mode } = desk.view;
  const ending = news.value.find(({ type }) => type === "turn_ended");
  if (!ending || mode.value.kind !== "look") return null;
  const tidings = gravestFirst(tidingsOf(news.value.filter(({ type }) => type !== "intent_changed")));
  const taken = news.value.filter(({ type }) => type === "faction_expanded").length;
  const asides = [
    ending.description,
    taken > 0 && `The factions take ${counted(taken, "tile")}.`,
    tidings.length > HEADLINES && `${tidings.length - HEADLINES} more in the chronicle.`,
  ];
  return (
    <section class="panel row map-summary" aria-label="Last turn">
      <div class="grow">
        <Tidings desk={desk} tidings={tidings.slice(0, HEADLINES)} />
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
