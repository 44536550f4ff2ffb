import { counted, percent } from "../../core/words.ts";
import type { BlightShape } from "../../overworld/files/blight.ts";
import { traitOf, type World } from "../../overworld/world.ts";
import { factionLook } from "../overworld/looks.ts";
import { MapEmblem } from "../overworld/panels/map-emblem.tsx";
import { Hardships } from "../records/hardships.tsx";
import { Entries, Topic } from "./entries.tsx";

const SHAPE_WORDS: Record<BlightShape, string> = {
  tide: "evenly",
  tendrils: "in winding arms",
  spores: "by leaps",
  wedge: "towards your home town",
  grasping: "towards the nearest place",
  thicket: "through forest first",
};

export function Blight({ world }: { world: World }) {
  const { setup } = world;
  if (!world.blight) return null;
  return (
    <Topic title="Blight">
      <p>
        <b>It spreads every turn into the hatched tiles, unless you hurt it this turn.</b> The stronger a
        threat, the more it takes. Destroy one, and its tiles are washed clean and none of its faction's
        blight spreads that turn.
      </p>
      <p>
        Nobody rests on blight, nothing can be built on it, and raids set out from its edge. A place that it
        surrounds stops paying and serving.
        {setup.blight.lines.length > 0 &&
          " Some places hold a line while a squad mans them: inside it no tile is taken, and what the blight spends on trying is lost."}
      </p>
      <Entries
        entries={setup.factionTypes.map(({ name, blight }) => ({
          name: `${blight.name} (${name})`,
          picture: <MapEmblem size={48} {...factionLook(setup, name)} />,
          lines: [`Grows ${SHAPE_WORDS[blight.shape]}.`],
        }))}
      />
    </Topic>
  );
}

export function Seats({ world }: { world: World }) {
  const { enabled, seatGain, spreadGain, marchTurns } = world.setup.blight.arc;
  if (!enabled)
    return (
      <Topic title="Seats">
        <p>A faction dies with its last threat. The crowned one is its seat, where a boss waits.</p>
      </Topic>
    );
  return (
    <Topic title="Seats and the last march">
      <p>
        A faction's crowned threat is its seat, where its boss waits. Beat the boss, and the faction collapses
        with all its threats.
        {seatGain > 0 && ` Each other seat then gains ${counted(seatGain, "level")}.`}
        {world.blight && ` Blight gains ${percent(spreadGain)} of its first pace with each fallen seat.`}
      </p>
      <p>
        The last faction marches on your home town, and arrives after {counted(marchTurns, "turn")}. Walls do
        not weaken its boss. Beat it at your gates, or at its seat before then.
      </p>
    </Topic>
  );
}

export function Mutations({ world }: { world: World }) {
  const { mutations, blight } = world.setup;
  if (!blight.arc.enabled || mutations.length === 0) return null;
  return (
    <Topic title="Mutations">
      <p>When a seat falls, each surviving faction gains one of these.</p>
      <Entries entries={mutations.map(({ name, description }) => ({ name, lines: [description] }))} />
    </Topic>
  );
}

/** `played` is the world of the campaign under way, if one is. */
export function Traits({ world, played }: { world: World; played: boolean }) {
  const own = played ? traitOf(world) : undefined;
  if (world.setup.traits.length === 0) return <Hardships setup={world.setup} />;
  return (
    <Topic title="Islands">
      <Hardships setup={world.setup} />
      <p>Each campaign's island has one of these traits.</p>
      <Entries
        entries={world.setup.traits.map(({ id, name, description }) => ({
          name: id === own?.id ? `${name} (this island)` : name,
          lines: [description],
        }))}
      />
    </Topic>
  );
}
