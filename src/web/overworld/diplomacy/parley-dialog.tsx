import { useLayoutEffect, useState } from "preact/hooks";
import type { Faction } from "../../../overworld/components.ts";
import type { DiplomacyOrder } from "../../../overworld/diplomacy/outlook.ts";
import { bargainerOf } from "../../../overworld/diplomacy/relations.ts";
import { ultimatumsOf } from "../../../overworld/diplomacy/ultimatums.ts";
import type { Deal } from "../../../overworld/files/diplomacy.ts";
import { refuseToTreat } from "../../../overworld/orders/deals.ts";
import { get } from "../../../overworld/store.ts";
import { DialogLesson } from "../../coach/dialog-lesson.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../controls/context.ts";
import { factionLook } from "../looks.ts";
import { MapEmblem } from "../panels/map-emblem.tsx";
import { Amounts } from "../panels/treasury.tsx";
import { Deals, Demand } from "./deals.tsx";
import { Disposition, Standings } from "./standing.tsx";

const WIDTH = 760;

function Envoy({ faction, on }: { faction: Faction; on: Deal | "greeting" | "refusal" | "ultimatum" }) {
  const { world } = useMapContext();
  const { colour, icon } = factionLook(world.setup, faction.name);
  const line = bargainerOf(world, faction)?.lines[on];
  return (
    <div class="row parley-envoy">
      <MapEmblem icon={icon} colour={colour} size={56} />
      <div class="grow map-meter">
        <p aria-live="polite">{line ? `“${line}”` : `The ${faction.name} have nothing to say.`}</p>
        <Standings faction={faction} />
      </div>
    </div>
  );
}

function Foot({ children }: { children: string }) {
  const { world, view } = useMapContext();
  return (
    <div class="row dialog-foot">
      <span class="grow muted">
        You have <Amounts of={world.stock} />
      </span>
      <Button class="primary parley-leave" onPress={() => view.open(undefined)}>
        {children}
      </Button>
    </div>
  );
}

function Talks({ faction }: { faction: Faction }) {
  const { world, controller } = useMapContext();
  const [agreed, setAgreed] = useState<Deal>();
  const { ultimatum } = get(world.relations, faction.id);
  const give = (order: DiplomacyOrder) => {
    if (!controller.act(order)) setAgreed(order.type === "deal" ? order.deal : undefined);
  };
  const opening = refuseToTreat(world, faction) ? "refusal" : "greeting";
  return (
    <>
      <Envoy faction={faction} on={agreed ?? (ultimatum ? "ultimatum" : opening)} />
      <Disposition faction={faction} />
      {ultimatum && <Demand faction={faction} ultimatum={ultimatum} onOrder={give} />}
      <Deals faction={faction} onOrder={give} />
    </>
  );
}

export function ParleyDialog() {
  const { world, view } = useMapContext();
  const living = world.factions.filter(({ alive }) => alive);
  const faction = living.find(({ id }) => id === view.envoy.value) ?? living[0];
  if (!faction) return null;
  return (
    <Dialog title="Parley" width={WIDTH} onClose={() => view.open(undefined)}>
      <div class="row wrap parley-factions">
        {living.map(({ id, name }) => (
          <Button key={id} class="small" pressed={id === faction.id} onPress={() => view.parleyWith(id)}>
            {name}
          </Button>
        ))}
      </div>
      <Talks key={faction.id} faction={faction} />
      <Foot>Done</Foot>
    </Dialog>
  );
}

/** Goes through the ultimatums that wait. Its focus starts on putting them off. */
export function UltimatumDialog() {
  const { world, view, controller } = useMapContext();
  const [ultimatum] = ultimatumsOf(world);
  const close = () => view.open(undefined);
  useLayoutEffect(() => {
    if (!ultimatum) close();
  });
  if (!ultimatum) return null;
  const { faction } = ultimatum;
  return (
    <Dialog key={faction.id} title={`Ultimatum of the ${faction.name}`} width={WIDTH} onClose={close}>
      <DialogLesson id="ultimatum" />
      <Envoy faction={faction} on="ultimatum" />
      <Demand faction={faction} ultimatum={ultimatum} onOrder={(order) => controller.act(order)} />
      <Foot>Decide later</Foot>
    </Dialog>
  );
}
