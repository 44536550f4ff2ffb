import { formatResources, RESOURCES } from "../../army/resources.ts";
import { counted } from "../../core/words.ts";
import { type PlaceType, placeTypesOf, type ThreatType, threatTypesOf } from "../../overworld/node-types.ts";
import type { Content } from "../app/context.ts";
import { PALETTE } from "../art/palette.ts";
import { Emblem, Icon } from "../kit/icon.tsx";
import { outlineOf } from "../overworld/icons.ts";
import { Entries, type Entry, Topic } from "./entries.tsx";

const percent = (share: number) => `${Math.round(share * 100)}%`;

function Token({ icon, colour }: { icon: string; colour: string }) {
  return (
    <Emblem colour={colour} size={48}>
      <Icon outline={outlineOf(icon)} size={34} />
    </Emblem>
  );
}

function threatEntry(type: ThreatType): Entry {
  return {
    name: type.faction ? `${type.name} (${type.faction})` : type.name,
    picture: <Token icon={type.icon ?? "dread-skull"} colour={type.colour} />,
    lines: [
      type.growthRate > 0 &&
        `Left alone, gains a level in about ${counted(Math.ceil(1 / type.growthRate), "turn")}.`,
      type.breeds &&
        (type.spreads ? "Spreads to a neighbouring tile as it grows." : "Breeds others nearby as it grows."),
      type.purged && "Purged in a puzzle, unless it is a seat or has a garrison.",
    ],
  };
}

function placeEntry(type: PlaceType): Entry {
  return {
    name: type.name,
    picture: <Token icon={type.icon ?? "village"} colour={PALETTE.player} />,
    lines: [
      `Costs ${formatResources(type.cost)} to build, or ${type.claimPrice} gold to claim.`,
      RESOURCES.some((resource) => type.income[resource] > 0) &&
        `Yields ${formatResources(type.income)} a turn.`,
      type.healing > 0 && `Heals ${percent(type.healing)} a turn.`,
      type.mana > 0 && `Restores ${type.mana} mana a turn.`,
      type.hires && "Hires out units.",
      type.teaches && "Teaches spells.",
      type.suppression > 0 && `Slows nearby threats by ${percent(type.suppression)}.`,
    ],
  };
}

export function CampaignPage({ content }: { content: Content }) {
  const { overworld, campaign } = content.pack;
  const { maxThreatInfluence, maxHighIntensityThreats, highIntensityThreshold } =
    overworld.config.victoryConditions;
  return (
    <>
      <Topic title="Winning and losing">
        <p>
          Destroy every threat to win. You lose if your home town falls, or when the doom meter fills: that is
          when all threats' intensities add up to more than {maxThreatInfluence}, or {maxHighIntensityThreats}{" "}
          of them reach intensity {highIntensityThreshold}.
        </p>
      </Topic>
      <Topic title="A turn">
        <p>
          Each commander takes {campaign.commanders.movement} steps and has one encounter. Select a threat to
          see your odds, then fight it yourself or auto-resolve it by the same rules. Wounds and mana carry
          over. Squads that fall in a victory get up again; after a defeat they are gone, so retreat in time.
        </p>
        <p>
          When you end the turn, threats grow: faster near their own faction, slower near rivals, your places
          and your commanders. Strong factions raid. A raid is announced{" "}
          {counted(campaign.raids.warningTurns, "turn")} ahead, and a place with neither garrison nor
          commander falls to it.
        </p>
      </Topic>
      <Topic title="Threats">
        <Entries entries={threatTypesOf(overworld, campaign).map(threatEntry)} />
      </Topic>
      <Topic title="Places">
        <Entries entries={placeTypesOf(overworld, campaign).map(placeEntry)} />
      </Topic>
    </>
  );
}
