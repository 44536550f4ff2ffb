export type Scene = "map" | "purge" | "battle" | "boss";

export interface Mood {
  readonly scene: Scene;
  /** From 0 to 100. Only the map follows it. */
  readonly doom: number;
}
