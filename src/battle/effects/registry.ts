import type { EffectName } from "../../army/traits.ts";
import type { ReadyEffect, RuleOfEffect } from "../traits/reactions.ts";
import { beguile } from "./beguile.ts";
import { blast } from "./blast.ts";
import { charge } from "./charge.ts";
import { cleanse, creep } from "./creep.ts";
import { damage } from "./damage.ts";
import { dig } from "./dig.ts";
import { heal } from "./heal.ts";
import { mana } from "./mana.ts";
import { ready, recast } from "./ready.ts";
import { rise } from "./rise.ts";
import { pull, shove } from "./shove.ts";
import { status } from "./status.ts";
import { stun } from "./stun.ts";
import { summon } from "./summon.ts";
import { swap } from "./swap.ts";

const EFFECTS: Record<EffectName, RuleOfEffect> = {
  damage: { on: "fighters", rule: damage },
  heal: { on: "fighters", rule: heal },
  shove: { on: "fighters", rule: shove },
  pull: { on: "fighters", rule: pull },
  swap: { on: "fighters", rule: swap },
  charge: { on: "fighters", rule: charge },
  status: { on: "fighters", rule: status },
  stun: { on: "fighters", rule: stun },
  beguile: { on: "fighters", rule: beguile },
  ready: { on: "fighters", rule: ready },
  rise: { on: "fighters", rule: rise },
  summon: { on: "ground", rule: summon },
  blast: { on: "ground", rule: blast },
  creep: { on: "ground", rule: creep },
  cleanse: { on: "ground", rule: cleanse },
  dig: { on: "ground", rule: dig },
  recast: { on: "battle", rule: recast },
  mana: { on: "battle", rule: mana },
};

export function withRule(effect: ReadyEffect["effect"], trait?: string, key = ""): ReadyEffect {
  return { effect, trait, key, ...EFFECTS[effect.effect] };
}
