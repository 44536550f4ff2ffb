import type * as z from "zod";
import type { Ally, PartySetup } from "../../src/puzzle/party/party.ts";
import { powerSchema } from "../../src/puzzle/party/power.ts";

/** Six gems of colour 1 charge a strike on three by three, unless `power` says otherwise. */
export function ally(power: Partial<z.input<typeof powerSchema>> = {}, rest: Partial<Ally> = {}): Ally {
  const usual = { name: "Guards", role: "melee", health: 10, maxHealth: 12, charge: 0 } as const;
  return { ...usual, power: powerSchema.parse({ name: "Blow", color: 1, charge: 6, ...power }), ...rest };
}

export function party(allies: Ally[], terms: Partial<PartySetup> = {}): PartySetup {
  return { allies, wound: 0, healing: 0, boosters: undefined, boostersAfter: 0, ...terms };
}
