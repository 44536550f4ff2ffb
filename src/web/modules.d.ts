declare module "virtual:icon/*" {
  /** An SVG path in a box of 512 by 512. */
  const outline: string;
  export default outline;
}

declare module "virtual:icons" {
  /** The outline of every icon that a pack may name. */
  const outlines: Readonly<Record<import("../content/art-names.ts").IconName, string>>;
  export default outlines;
}

declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): ArrayLike<number>;
    playSamples(channels: ArrayLike<number>[], volume: number, rate: number): unknown;
  };
}
