import type { ReadonlySignal, Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Files, Pack } from "../../content/pack.ts";
import { required } from "../../core/required.ts";
import type { Replay } from "../../history/replay.ts";
import type { Scenario } from "../../history/scenario.ts";
import type { Back } from "../kit/back.ts";
import type { Origin } from "../play/session.ts";
import type { Records } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import type { Question } from "./messages.ts";
import type { Settings } from "./settings.ts";
import type { Sound } from "./sounds.ts";

/** A checked pack, and the files laid over the base to make it, where its pictures are found. */
export interface Content {
  readonly pack: Pack;
  readonly files: Files;
  /** The served folder's path or the dropped zip's name. The base pack has none. */
  readonly source?: string | undefined;
}

export type Place = "title" | "trail" | "workshop" | "records";

export type Overlay = "menu" | "guide" | "settings" | "new campaign" | "new siege" | "saves";

export interface PlayOptions {
  readonly origin: Origin;
  /** By default, the page's own. */
  readonly content?: Content;
  /** By default, `?seed=` in the address, else a fresh one. */
  readonly seed?: number;
  /** Starts a level or a siege over, where an unfinished one would be resumed. */
  readonly afresh?: boolean;
}

/** What every screen can ask of the page around it. */
export interface App {
  readonly baseFiles: Files;
  /** Follows the files on disk under `encroach play DIR`, keeping the last good content. */
  readonly content: ReadonlySignal<Content>;
  readonly settings: Signal<Settings>;
  /** Whether idle animation (pulses, particles, shakes) should be left out. */
  readonly calm: ReadonlySignal<boolean>;
  /** `?debug` is in the address. */
  readonly debug: boolean;
  readonly store: Store;
  readonly records: Records;
  readonly back: Back;
  go(place: Place): void;
  /** Starts a game, shows it, and saves it after every action. */
  play(scenario: Scenario, options: PlayOptions): void;
  watch(replay: Replay, options?: Partial<PlayOptions>): void;
  open(overlay: Overlay | undefined): void;
  /** Speaks to screen readers only. */
  announce(text: string): void;
  /** Shows a passing message, and speaks it. */
  notify(text: string): void;
  /** Says why something cannot be done. */
  refuse(text: string): void;
  /** Asks before a step that cannot be taken back. The question goes with the screen that asked it. */
  confirm(question: Question): void;
  sound(sound: Sound): void;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return required(useContext(AppContext), "app");
}
