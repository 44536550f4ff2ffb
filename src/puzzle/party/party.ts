import * as z from "zod";
import type { Role } from "../../army/units.ts";
import type { Power } from "./power.ts";

/** No spread takes an ally below this, and one that is down to it gathers no charge. */
export const LEAST_HEALTH = 1;

/** A squad that stands beside the board, as it begins. */
export interface Ally {
  readonly name: string;
  readonly role: Role;
  readonly health: number;
  readonly maxHealth: number;
  readonly power: Power | undefined;
  readonly charge: number;
}

/** Who plays a level with the player, and on what terms. A level of the trail has none. */
export interface PartySetup {
  readonly allies: readonly Ally[];
  /** The health that each ally loses for each cell that the spreaders take. */
  readonly wound: number;
  /** The health that each ally gains for each match of four or more. */
  readonly healing: number;
  /** Left out, there is no limit. */
  readonly boosters: number | undefined;
  /** The moves that must be made before the first booster. */
  readonly boostersAfter: number;
}

export const partySchema = z.object({
  allies: z.array(z.object({ health: z.int().min(LEAST_HEALTH), charge: z.int().min(0) })).readonly(),
  boostersUsed: z.int().min(0),
});

/** How the allies stand, in the setup's order. It is replaced, never changed, so clones and events share it. */
export type Party = Readonly<z.infer<typeof partySchema>>;

export type Condition = Party["allies"][number];

export function newParty({ allies }: PartySetup): Party {
  return { allies: allies.map(({ health, charge }) => ({ health, charge })), boostersUsed: 0 };
}

export function fitsSetup(party: Party | undefined, setup: PartySetup | undefined): boolean {
  if (!party || !setup) return !party && !setup;
  const fits = ({ maxHealth, power }: Ally, index: number) => {
    const now = party.allies[index];
    return now !== undefined && now.health <= maxHealth && now.charge <= (power?.charge ?? 0);
  };
  return (
    party.allies.length === setup.allies.length &&
    setup.allies.every(fits) &&
    party.boostersUsed <= (setup.boosters ?? party.boostersUsed)
  );
}
