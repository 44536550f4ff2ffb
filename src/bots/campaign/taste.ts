export type Acquired = "relic" | "spell" | "perk" | "unit" | "commander";

/** What a bot wants for its army, beyond what things are worth. */
export interface Taste {
  /** Ids of whatever it should go for, to play one build. */
  readonly favour?: readonly string[] | undefined;
  /** What it never takes or buys. */
  readonly shuns?: ((kind: Acquired, id: string) => boolean) | undefined;
  /** The orders that it never gives. */
  readonly never?: readonly ("claim" | "recruit")[] | undefined;
}
