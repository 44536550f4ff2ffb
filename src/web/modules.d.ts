declare module "virtual:icon/*" {
  /** An SVG path in a box of 512 by 512. */
  const outline: string;
  export default outline;
}

declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): ArrayLike<number>;
    playSamples(channels: ArrayLike<number>[], volume: number, rate: number): unknown;
  };
}
