import type { Problem } from "../core/problem.ts";
import type { BattleModifier, Effect, EffectName, FigureName, TraitLists, Trigger } from "./traits.ts";

const BANNER_FIGURES: readonly FigureName[] = [
  "spell_cost",
  "camp_price",
  "camp_gain",
  "round_limit",
  "untouched_percent",
];

type Fault = [field: string, message: string];

function faultOfModifier(modifier: BattleModifier, ofBanner: boolean): Fault | undefined {
  const { figure, add, times, reach } = modifier;
  if (add === 0 && times === 1) return ["figure", "This modifier changes nothing. Give it `add` or `times`."];
  if (figure === "max_health" && (modifier.if || modifier.per || reach !== "self"))
    return [
      "figure",
      "Full health is fixed on arrival, so this never applies. Drop `if`, `per` and `reach`.",
    ];
  if (BANNER_FIGURES.includes(figure) && reach === "self" && !ofBanner)
    return ["figure", `"${figure}" is a figure of the banner. Set \`reach\` to "side".`];
  return undefined;
}

const WITHOUT_SIZE: readonly EffectName[] = [
  "status",
  "swap",
  "charge",
  "stun",
  "beguile",
  "creep",
  "cleanse",
  "dig",
  "ready",
  "recast",
];
const WITHOUT_OTHER: readonly (Trigger | undefined)[] = ["round_start", "round_end"];

function faultOfEffect(
  { effect, to, amount, share, status, mob }: Effect,
  when?: Trigger,
): Fault | undefined {
  if (effect === "status" && !status) return ["effect", "This gives no status. Name one in `status`."];
  if (effect === "summon" && !mob) return ["effect", "This summons nobody. Name a mob in `mob`."];
  if ((!WITHOUT_SIZE.includes(effect) || status === "poisoned") && amount === 0 && share === 0)
    return ["effect", "This effect has no size. Give it `amount` or `share`."];
  if (effect === "rise" && (when !== "killed" || to !== "self"))
    return [
      "effect",
      'Only a mob itself rises, when it is killed: it needs "when": "killed" and "to": "self".',
    ];
  if (WITHOUT_OTHER.includes(when) && to.endsWith("other") && effect !== "mana" && effect !== "recast")
    return ["when", 'There is no other fighter as a round starts or ends. Set `to` to "self", say.'];
  return undefined;
}

function warnings(list: string, faults: readonly (Fault | undefined)[]): Problem[] {
  return faults.flatMap((fault, index) =>
    fault ? [{ severity: "warning", path: [list, index, fault[0]], message: fault[1] }] : [],
  );
}

/** The entries that can never act. Paths start at their holder. */
export function reviewTraitLists(
  holder: TraitLists & { readonly onCast?: readonly Effect[] },
  ofBanner = false,
): Problem[] {
  const { modifiers = [], reactions = [], onCast = [] } = holder;
  return [
    ...warnings(
      "modifiers",
      modifiers.map((modifier) => faultOfModifier(modifier, ofBanner)),
    ),
    ...warnings(
      "reactions",
      reactions.map((reaction) => faultOfEffect(reaction, reaction.when)),
    ),
    ...warnings(
      "onCast",
      onCast.map((effect) => faultOfEffect(effect)),
    ),
  ];
}
