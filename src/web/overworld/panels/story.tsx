import { useEffect } from "preact/hooks";
import { bossLine, premiseOf } from "../../../campaign/story.ts";
import { counted } from "../../../core/words.ts";
import { lastMarch } from "../../../overworld/prospects.ts";
import { get } from "../../../overworld/store.ts";
import { traitOf } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { Hardships } from "../../records/hardships.tsx";
import { useMapContext } from "../controls/context.ts";
import { factionLook } from "../looks.ts";
import { listed } from "../words.ts";
import { MapEmblem } from "./map-emblem.tsx";

/** What a faction's boss says on an occasion, if the pack gives it words. */
export function BossLine({ faction, on }: { faction: string; on: Parameters<typeof bossLine>[2] }) {
  const { state, world } = useMapContext();
  const said = bossLine(state, faction, on);
  if (!said) return null;
  return (
    <p class="map-quote" style={{ borderColor: factionLook(world.setup, faction).colour }}>
      “{said.line}” <span class="map-caption">{said.boss}</span>
    </p>
  );
}

export function Trait() {
  const trait = traitOf(useMapContext().world);
  if (!trait) return null;
  return (
    <p class="muted">
      <b class="gold">{trait.name}.</b> {trait.description}
    </p>
  );
}

/** It holds nothing up: whatever the player does first puts it away. */
export function Premise() {
  const { premise, mode } = useMapContext().view;
  return premise.value && mode.value.kind === "look" ? <PremisePanel /> : null;
}

function PremisePanel() {
  const app = useApp();
  const { state, world, view } = useMapContext();
  const [lines, trait] = [premiseOf(state), traitOf(world)];
  const names = world.factions.map(({ name }) => name);
  const foes = `Against you: the ${listed(names)}.`;
  useEffect(() => app.announce([trait?.name, trait?.description, ...lines, foes].join(" ")), []);
  return (
    <section class="panel crowned stack map-premise" aria-label="The island" data-landmark="premise">
      <h2>{trait?.name ?? "The island"}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {trait && <p class="gold">{trait.description}</p>}
      <Hardships setup={world.setup} />
      <div class="row wrap">
        {names.map((name) => (
          <MapEmblem key={name} {...factionLook(world.setup, name)} size={36} />
        ))}
        <b class="grow">{foes}</b>
      </div>
      <Button class="primary" onPress={() => view.closePremise()}>
        To arms
      </Button>
    </section>
  );
}

/** Counts the last march down, and leads to the odds of its defence. */
export function LastMarch() {
  const { world, view } = useMapContext();
  const march = lastMarch(world);
  if (!march || march.arrival <= world.tick) return null;
  const [{ name }, target] = [get(world.factions, march.faction), get(world.nodes, march.target)];
  return (
    <button
      type="button"
      class="panel row map-last-march"
      data-landmark="last-march"
      onClick={() => view.select(target)}
    >
      <MapEmblem {...factionLook(world.setup, name)} size={36} />
      <span class="grow">
        <b>The last march</b>{" "}
        <span class="map-caption">
          The {name} and their boss reach {target.name}
        </span>
      </span>{" "}
      <strong class="bad">in {counted(march.arrival - world.tick, "turn")}</strong>
    </button>
  );
}
