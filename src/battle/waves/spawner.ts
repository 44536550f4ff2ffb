import { type Point, samePoint } from "../../core/grid.ts";
import { createRandom, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import type { Mob } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";
import { scaled } from "../scaled.ts";
import { drawPlannedWave } from "./draw.ts";
import { likingOf, placeArrivals } from "./placing.ts";
import { type SpawnerOptions, type SpawnerSetup, spawnerSetup } from "./spawner-setup.ts";

interface WaitingMob {
  /** Its entry in the mob data. */
  readonly data: Mob;
  /** None for a mob that was spawned by hand. */
  readonly wave: Wave | undefined;
}

export interface SpawnedMob extends WaitingMob {
  /** Counts from 1, and is never used again. */
  readonly id: number;
  readonly at: Point;
  /** Like `damage`, after the wave's `difficulty_modifier`. */
  readonly maxHealth: number;
  readonly damage: number;
}

export type SpawnerEvent =
  | { readonly type: "wave_started" | "wave_completed"; readonly wave: Wave }
  | { readonly type: "mob_spawned" | "mob_despawned"; readonly mob: SpawnedMob }
  | { readonly type: "all_waves_completed" };

/**
 * A battle's waves without the battle: it draws and places mobs, and tells what happens. A call that cannot be
 * carried out throws a `RangeError` and changes nothing.
 */
export class WaveSpawner {
  readonly #setup: SpawnerSetup;
  readonly #random: Random;
  readonly #listeners = new Set<Emit<SpawnerEvent>>();
  readonly #mobs = new Map<number, SpawnedMob>();
  /** In the order that they were started. */
  readonly #stages = new Map<Wave, "started" | "completed">();
  readonly #untold: SpawnerEvent[] = [];
  #waiting: readonly WaitingMob[] = [];
  #nextId = 1;
  #finished = false;
  #telling = false;

  constructor(options: SpawnerOptions) {
    this.#setup = spawnerSetup(options);
    this.#random = createRandom(this.#setup.seed);
  }

  get activeMobs(): SpawnedMob[] {
    return [...this.#mobs.values()];
  }

  /** Those for whom no spawn position is free yet. */
  get waitingMobs(): WaitingMob[] {
    return [...this.#waiting];
  }

  get activeWaves(): Wave[] {
    return [...this.#stages].flatMap(([wave, stage]) => (stage === "started" ? [wave] : []));
  }

  /** The wave that was started last, even if it is over. */
  get currentWave(): Wave | undefined {
    return [...this.#stages.keys()].at(-1);
  }

  /** Whether the wave with the highest number has been completed, and every other that was active. */
  get finished(): boolean {
    return this.#finished;
  }

  /** A listener may call the spawner. Returns a function that ends the listening. */
  listen(listener: Emit<SpawnerEvent>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Each wave starts once. Any that are active go on beside it. */
  startWave(number: number): Wave {
    const planned = this.#setup.waves.find(({ wave }) => wave.wave_number === number);
    if (!planned) throw new RangeError(`There is no wave number ${number}.`);
    const { wave } = planned;
    if (this.#stages.has(wave)) throw new RangeError(`Wave number ${number} has already been started.`);
    const drawn = drawPlannedWave(planned, this.#random).map((id) => ({ data: this.#dataOf(id), wave }));
    this.#waiting = [...this.#waiting, ...drawn];
    this.#stages.set(wave, "started");
    this.#untold.push({ type: "wave_started", wave });
    this.#catchUp();
    return wave;
  }

  /** Starts the next higher number that has not been started, if there is one. */
  startNextWave(): Wave | undefined {
    const current = this.currentWave?.wave_number ?? -1;
    const next = this.#setup.waves.find(({ wave }) => wave.wave_number > current && !this.#stages.has(wave));
    return next && this.startWave(next.wave.wave_number);
  }

  /** A mob outside any wave, at any free point. Without one it takes a spawn position, or waits and gives nothing. */
  spawnMob(mobId: string, at?: Point): SpawnedMob | undefined {
    const arrival = { data: this.#dataOf(mobId), wave: undefined };
    if (at) this.#checkFree(at);
    else this.#waiting = [...this.#waiting, arrival];
    // Nobody waits while a position is free, so the first to be placed is this mob.
    const mob = at ? this.#spawn(arrival, at) : this.#placeWaiting()[0];
    this.#tell();
    return mob;
  }

  /** Frees the point that the mob leaves. */
  moveMob(id: number, to: Point): void {
    const mob = this.#mobs.get(id);
    if (!mob) throw new RangeError(`No active mob has the id ${id}.`);
    if (!samePoint(mob.at, to)) this.#checkFree(to);
    this.#mobs.set(id, { ...mob, at: [...to] });
    this.#catchUp();
  }

  /** Tells whether the mob was active, so a second call for it does nothing. */
  despawnMob(id: number): boolean {
    const mob = this.#mobs.get(id);
    if (!mob) return false;
    this.#mobs.delete(id);
    this.#untold.push({ type: "mob_despawned", mob });
    this.#catchUp();
    return true;
  }

  #dataOf(mobId: string): Mob {
    const data = this.#setup.mobs.find((mob) => mob.mob_id === mobId);
    if (!data) throw new RangeError(`There is no mob called "${mobId}".`);
    return data;
  }

  #checkFree(point: Point): void {
    const mob = this.activeMobs.find(({ at }) => samePoint(at, point));
    if (mob) throw new RangeError(`Mob ${mob.id} already stands at ${point.join(",")}.`);
  }

  #spawn({ data, wave }: WaitingMob, at: Point): SpawnedMob {
    const modifier = wave?.difficulty_modifier ?? 1;
    const maxHealth = scaled(data.max_health, modifier);
    const damage = scaled(data.attack_damage, modifier);
    const mob: SpawnedMob = { id: this.#nextId++, data, wave, at: [...at], maxHealth, damage };
    this.#mobs.set(mob.id, mob);
    this.#untold.push({ type: "mob_spawned", mob });
    return mob;
  }

  #placeWaiting(): SpawnedMob[] {
    if (this.#waiting.length === 0) return [];
    const taken = new Set(this.activeMobs.map(({ at }) => at.join()));
    const free = this.#setup.tiles.filter(({ point }) => !taken.has(point.join()));
    const liking = ({ data, wave }: WaitingMob) => likingOf(data, wave);
    const { placed, surplus } = placeArrivals(this.#waiting, free, this.#random, liking);
    this.#waiting = surplus;
    return placed.map(([arrival, { point }]) => this.#spawn(arrival, point));
  }

  #completeWaves(): void {
    const unfinished = new Set([...this.#mobs.values(), ...this.#waiting].map(({ wave }) => wave));
    for (const wave of this.activeWaves.filter((active) => !unfinished.has(active))) {
      this.#stages.set(wave, "completed");
      this.#untold.push({ type: "wave_completed", wave });
    }
    const last = this.#setup.waves.at(-1)?.wave;
    if (this.#finished || !last || !this.#stages.has(last) || this.activeWaves.length > 0) return;
    this.#finished = true;
    this.#untold.push({ type: "all_waves_completed" });
  }

  #catchUp(): void {
    this.#placeWaiting();
    this.#completeWaves();
    this.#tell();
  }

  /** What a listener causes joins the end of the queue, so that all listeners hear the same order. */
  #tell(): void {
    if (this.#telling) return;
    this.#telling = true;
    try {
      for (let event = this.#untold.shift(); event; event = this.#untold.shift()) {
        for (const listener of [...this.#listeners]) listener(event);
      }
    } finally {
      this.#telling = false;
    }
  }
}
