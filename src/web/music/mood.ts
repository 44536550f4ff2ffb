export type Occasion = "map" | "purge" | "battle" | "boss";

export interface Mood {
  readonly occasion: Occasion;
  /** From 0 to 100. Only the map follows it. */
  readonly doom: number;
}
