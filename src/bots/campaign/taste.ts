export type Acquired = "relic" | "spell" | "perk" | "unit" | "commander";

export const LEFT_ALONE = ["claim", "recruit", "quests", "diplomacy"] as const;

/** What a bot wants for its army, beyond what things are worth. */
export interface Taste {
  /** Ids of whatever it should go for, to play one build. */
  readonly favour?: readonly string[] | undefined;
  /** What it never takes or buys. */
  readonly shuns?: ((kind: Acquired, id: string) => boolean) | undefined;
  /** The orders that it never gives, and the systems that it leaves alone. */
  readonly never?: readonly (typeof LEFT_ALONE)[number][] | undefined;
}
