import * as z from "zod";
import { required } from "../../core/required.ts";
import type { CampaignEvent } from "../events.ts";
import type { CampaignState } from "../state.ts";
import type { Kind } from "./kind.ts";
import { KINDS } from "./kinds.ts";

export type ChronicleType = keyof typeof KINDS;

type Facts = { [Type in ChronicleType]: z.infer<(typeof KINDS)[Type]["facts"]> };

type Undated<Types extends ChronicleType = ChronicleType> = {
  [Type in Types]: { readonly type: Type } & Facts[Type];
}[Types];

/** An event as the chronicle stores it. `tick` is the world's, once the action that brought it is over. Fog hid one that is `unseen`. */
export type ChronicleEvent<Types extends ChronicleType = ChronicleType> = {
  [Type in Types]: { readonly type: Type; readonly tick: number; readonly unseen?: true } & Facts[Type];
}[Types];

/** Oldest first. */
export type Chronicle = readonly ChronicleEvent[];

const kinds: { [Type in ChronicleType]: Kind<Facts[Type]> } = KINDS;

/** Keeps only the fields that its kind lists. */
function stored<Type extends ChronicleType>(type: Type, tick: number, facts: unknown): ChronicleEvent<Type> {
  return { type, tick, ...kinds[type].facts.parse(facts) };
}

const isChronicleType = (type: unknown): type is ChronicleType => Object.hasOwn(KINDS, String(type));

/** A union on `type`, whose members are the rows of `KINDS`. */
export const chronicleEventSchema: z.ZodType<ChronicleEvent> = z
  .looseObject({
    type: z.custom<ChronicleType>(isChronicleType, "Unknown kind of event"),
    tick: z.int(),
    unseen: z.literal(true).optional(),
  })
  .transform(({ type, tick, unseen, ...rest }, context) => {
    const { data, error } = kinds[type].facts.safeParse(rest);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
    return data ? { ...stored(type, tick, data), ...(unseen && { unseen }) } : z.NEVER;
  });

/** The compiler checks here that each event has every field that its kind stores. */
function factsOf(event: CampaignEvent): Undated | undefined {
  switch (event.type) {
    case "battle":
    case "purge":
    case "encounter_closed":
    case "commander_recovered":
    case "boon_acted":
    case "reward_offered":
    case "land_scouted":
      return undefined;
    case "commander_moved":
      return {
        ...event,
        tile: required(event.path.at(-1), "end of the march"),
        steps: event.path.length - 1,
      };
    case "encounter_ended":
      return { ...event, squadsLost: event.squads.filter(({ lost }) => lost).length };
    default:
      return event;
  }
}

/** What the chronicle keeps of an event, if anything. */
export function chronicleEvent(event: CampaignEvent, state: CampaignState): ChronicleEvent | undefined {
  const facts = factsOf(event);
  return facts && stored(facts.type, state.world.tick, facts);
}

export function describeEvent<Type extends ChronicleType>(event: ChronicleEvent<Type>): string {
  return kinds[event.type].words(event);
}

export function eventsOfType<Type extends ChronicleType>(chronicle: Chronicle, ...types: Type[]) {
  return chronicle.filter((event): event is Extract<ChronicleEvent, { type: Type }> =>
    types.some((type) => type === event.type),
  );
}

/** The node where it happened. */
export function nodeOf(event: ChronicleEvent) {
  return "briefing" in event ? event.briefing.node : "node" in event ? event.node : undefined;
}

export function factionOf(event: ChronicleEvent): string | undefined {
  return "briefing" in event ? event.briefing.faction : "faction" in event ? event.faction.name : undefined;
}
