import { useMemo } from "preact/hooks";
import { formatResources, RESOURCES } from "../../army/resources.ts";
import { MAX_SQUADS } from "../../army/squad.ts";
import { campaignRules } from "../../campaign/rules.ts";
import { campaignSetup } from "../../campaign/setup.ts";
import { PALETTE } from "../../core/palette.ts";
import { counted, percent } from "../../core/words.ts";
import { PLAYER } from "../../overworld/components.ts";
import { settingOf } from "../../overworld/figures.ts";
import type { PlaceType, ThreatType } from "../../overworld/node-types.ts";
import { escalationTurns, newPlaceOutlook, turnsToGrowAlone } from "../../overworld/outlook.ts";
import { doomOf } from "../../overworld/systems/doom.ts";
import type { World } from "../../overworld/world.ts";
import type { Content } from "../app/context.ts";
import { MapEmblem } from "../overworld/panels/map-emblem.tsx";
import { describeGoal, listed, usesOf } from "../overworld/words.ts";
import type { AnySession } from "../play/session.ts";
import { Affairs } from "./affairs-topics.tsx";
import { Blight, Mutations, Seats, Traits } from "./blight-topics.tsx";
import { Entries, type Entry, Topic } from "./entries.tsx";
import { Fog } from "./fog-topic.tsx";

function threatEntry(world: World, type: ThreatType): Entry {
  const turns = turnsToGrowAlone(world, type);
  return {
    name: type.faction ? `${type.name} (${type.faction})` : type.name,
    picture: <MapEmblem size={48} icon={type.icon ?? "dread-skull"} colour={type.colour} />,
    lines: [
      turns !== undefined && `Left alone, gains a level in ${counted(turns, "turn")}.`,
      type.breeds &&
        (type.spreads ? "Spreads to a neighbouring tile as it grows." : "Breeds others nearby as it grows."),
      type.purged && "Purged in a puzzle, unless it is a seat or has a garrison.",
    ],
  };
}

function placeEntry(world: World, type: PlaceType): Entry {
  return {
    name: type.name,
    picture: <MapEmblem size={48} icon={type.icon ?? "village"} colour={PALETTE.player} />,
    lines: [
      `Costs ${formatResources(type.cost)} to build, or ${type.claimPrice} gold to claim.`,
      RESOURCES.some((resource) => type.income[resource] > 0) &&
        `Yields ${formatResources(type.income)} a turn.`,
      ...usesOf(world, type).map((use) => `${use}.`),
    ],
  };
}

function Escalation({ world }: { world: World }) {
  const [first, ...later] = escalationTurns(world);
  if (first === undefined) return null;
  return (
    <Topic title="Escalation">
      <p>
        After {counted(first, "turn")} the war escalates
        {later.length > 0 && `, and again after ${listed(later.map(String))} turns`}: each time, new threats
        and raids come higher, and the factions grow richer. Waiting makes the war harder, so press on.
      </p>
    </Topic>
  );
}

function Raids({ world, placeTypes }: { world: World; placeTypes: readonly PlaceType[] }) {
  const warning = Math.min(...world.factions.map(({ id }) => settingOf(world, id, "raidWarning")));
  return (
    <Topic title="Raids and garrisons">
      <p>
        A strong faction raids your nearest place, with {counted(warning, "turn")} of warning. The{" "}
        {MAX_SQUADS} healthiest squads there defend it, and with none it falls. Send or muster squads to a
        garrison from anywhere, and fetch them in person. A place that has fallen can be retaken.
      </p>
      <Entries
        entries={[
          placeTypes.some(({ walls }) => walls > 0) && {
            name: "Walls",
            lines: [
              `A garrison of ${MAX_SQUADS} squads lowers a raid's intensity by the levels given under Places, but not below 1. A smaller one takes off its share, rounded down. A commander's squads do not man the walls.`,
            ],
          },
          placeTypes.some(({ drill }) => drill > 0) && {
            name: "Drill",
            lines: [
              "At some places the garrison gains experience every turn, so squads that are posted early meet a raid as veterans.",
            ],
          },
        ].filter((entry) => entry !== false)}
      />
    </Topic>
  );
}

/** The figures are those of the campaign being played, or else of the one that is offered first. */
export function CampaignPage({ content, session }: { content: Content; session?: AnySession }) {
  const played = session?.kind === "campaign" ? session.controller.state.value : undefined;
  const state = useMemo(
    () => played ?? campaignRules.start(campaignSetup(content.pack), 0),
    [played, content],
  );
  const { world } = state;
  const { world: setup, options } = state.setup;
  const { blight, intensity, highThreats } = doomOf(world);
  const placeTypes = setup.placeTypes.map((type) => newPlaceOutlook(world, type));
  return (
    <>
      <p class="muted">
        The figures are for a {options.size} campaign on {setup.difficulty.name}.
      </p>
      <Blight world={world} />
      <Topic title="Winning and losing">
        <p>
          {describeGoal(setup)} You lose if your home town falls, or when the doom meter fills: that is when{" "}
          {blight && `blight holds ${percent(setup.blight.fatalShare)} of the land, `}the threats' intensities
          add up to {intensity.fatal}, or {counted(highThreats.fatal, "threat")} reach intensity{" "}
          {highThreats.threshold}.
        </p>
      </Topic>
      <Seats world={world} />
      <Topic title="A turn">
        <p>
          Each commander takes {counted(settingOf(world, PLAYER, "movement"), "step")} and has one encounter.
          Select a threat to see your odds, then fight it yourself or auto-resolve it by the same rules.
          Wounds and mana carry over. Squads that fall in a victory get up again; after a defeat they are
          gone, so retreat in time.
        </p>
        <p>
          When you end the turn, your places pay and threats {blight && "spread and "}grow: faster near their
          own faction, slower near rivals, places and your commanders. Neutral places serve you too, but pay
          nothing until you claim them.
        </p>
      </Topic>
      <Fog world={world} />
      <Affairs world={world} />
      <Escalation world={world} />
      <Raids world={world} placeTypes={placeTypes} />
      <Topic title="Threats">
        <Entries entries={setup.threatTypes.map((type) => threatEntry(world, type))} />
      </Topic>
      <Topic title="Places">
        <Entries entries={placeTypes.map((type) => placeEntry(world, type))} />
      </Topic>
      <Mutations world={world} />
      <Traits world={world} played={played !== undefined} />
    </>
  );
}
