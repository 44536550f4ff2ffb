import { signal } from "@preact/signals";
import { EIGHT_WAYS, indexOf, neighbours, pointAt } from "../../../core/grid.ts";
import { sumBy } from "../../../core/numbers.ts";
import { bestBy } from "../../../core/order.ts";
import { type GameMap, tileCode } from "../../../maps/terrain.ts";
import { type BlightStyle, blightStyle, cleanLand, type Stains } from "./styles.ts";

const SEA = tileCode("sea");

/** Repainting more tiles than this would cost frames, so in a larger animation blocks of land take turns to move. */
const TILES_A_FRAME = 60;
const MOST_TURNS = 3;
const BLOCK = 8;

/** One tile's part in an animation. */
export interface Shift {
  readonly index: number;
  readonly style: BlightStyle;
  /** Until this progress the tile stays as it is shown. */
  readonly startsAt?: number;
  /** How much of the tile is stained, from 0 to 1, as the animation runs from 0 to 1. */
  amountAt(progress: number): number;
}

/**
 * The blight as it is on show: that of the game, but for the tiles that an animation has hold of. It notes when
 * each tile last changed, so that every picture of the land can repaint just what it has missed.
 */
export class ShownStains {
  readonly map: GameMap;
  readonly styles: (BlightStyle | undefined)[];
  readonly amounts: Float32Array;
  /** The blight whose ruins stand on each tile in place of its trees. */
  readonly ruins: (BlightStyle | undefined)[];
  /** Rises with every change. A canvas that reads it is drawn again. */
  readonly version = signal(0);
  /** For each tile, the version in which its ground last changed, and that in which its ruins did. */
  readonly groundChanged: Uint32Array;
  readonly ruinsChanged: Uint32Array;
  readonly #shifting = new Map<number, Shift>();
  readonly #wetted = new Set<number>();
  #stains: Stains = [];
  #changed = false;

  constructor(map: GameMap) {
    this.map = map;
    [this.styles, this.ruins] = [cleanLand(map), cleanLand(map)];
    this.amounts = new Float32Array(map.tiles.length);
    this.groundChanged = new Uint32Array(map.tiles.length);
    this.ruinsChanged = new Uint32Array(map.tiles.length);
  }

  get moving(): boolean {
    return this.#shifting.size > 0;
  }

  show(stains: Stains): void {
    this.#stains = stains;
    for (let index = 0; index < stains.length; index++) if (!this.#shifting.has(index)) this.#settle(index);
    this.#publish();
  }

  /** Gives the frame of a tween, which must end with 1. A later animation takes its tiles from an earlier one. */
  animate(shifts: readonly Shift[]): (progress: number) => void {
    for (const shift of shifts) this.#shifting.set(shift.index, shift);
    const turns = Math.min(MOST_TURNS, Math.ceil(shifts.length / TILES_A_FRAME));
    let frame = 0;
    return (progress) => {
      frame++;
      for (const shift of shifts) {
        const { index, style, startsAt = 0 } = shift;
        if (this.#shifting.get(index) !== shift || progress < startsAt) continue;
        if (progress < 1 && frame > 1 && (this.#blockOf(index) + frame) % turns !== 0) continue;
        if (progress < 1) this.#setLand(index, this.#stains[index] ?? style, shift.amountAt(progress));
        else if (this.#shifting.delete(index)) this.#settle(index);
      }
      this.#publish();
    };
  }

  #blockOf(index: number): number {
    const [x, y] = pointAt(this.map, index);
    return Math.floor(x / BLOCK) + Math.floor(y / BLOCK);
  }

  #settle(index: number): void {
    const style = this.#stains[index];
    this.#setLand(index, style, style ? 1 : 0);
  }

  #setLand(index: number, style: BlightStyle | undefined, amount: number): void {
    if (!this.map.walkable[index] || !this.#set(index, style, amount)) return;
    for (const near of this.#around(index)) if (this.map.tiles[near] === SEA) this.#wetted.add(near);
    const ruins = style && amount > 0.5 ? blightStyle(style.look, style.colour) : undefined;
    if (ruins === this.ruins[index]) return;
    this.ruins[index] = ruins;
    this.ruinsChanged[index] = this.version.peek() + 1;
  }

  /** Whether it made a change. */
  #set(index: number, style: BlightStyle | undefined, amount: number): boolean {
    const shown = amount > 0 ? style : undefined;
    if (this.styles[index] === shown && this.amounts[index] === Math.fround(amount)) return false;
    this.styles[index] = shown;
    this.amounts[index] = amount;
    // A tile's edge is blurred into its neighbours.
    for (const near of [index, ...this.#around(index)]) this.groundChanged[near] = this.version.peek() + 1;
    this.#changed = true;
    return true;
  }

  #around(index: number): number[] {
    const { map } = this;
    return neighbours(map, pointAt(map, index), EIGHT_WAYS).map((tile) => indexOf(map, tile));
  }

  /** The sea takes after its shore, so that blight runs down to the water and has no rim there. */
  #publish(): void {
    const amountOn = (index: number) => this.amounts[index] ?? 0;
    for (const sea of this.#wetted) {
      const shore = this.#around(sea).filter((index) => this.map.walkable[index]);
      this.#set(sea, this.styles[bestBy(shore, amountOn) ?? sea], sumBy(shore, amountOn) / shore.length);
    }
    this.#wetted.clear();
    if (this.#changed) this.version.value = this.version.peek() + 1;
    this.#changed = false;
  }
}
