import { AEOLIAN, DORIAN, type Mode, PHRYGIAN } from "./harmony.ts";
import type { Mood, Occasion } from "./mood.ts";

/** In beats a minute. The map keeps one tempo, so doom can change it without a break. */
const TEMPOS: Record<Occasion, number> = { map: 60, purge: 80, battle: 92, boss: 108 };

export const secondsPerBeat = (occasion: Occasion) => 60 / TEMPOS[occasion];

export interface Arrangement {
  readonly mode: Mode;
  readonly lead: "flute" | "horn";
  /** How strong the bass is, from 0 to 1. */
  readonly weight: number;
  /** The pitch that the chords lie just above. */
  readonly register: number;
  /** A measure picks one pattern for each, a sign to half a beat: `X` is strong, `x` weak and `?` by chance. */
  readonly harp: readonly string[];
  readonly pulse: readonly string[];
  readonly drum: readonly string[];
  /** Whether each verse ends in silence. */
  readonly pauses: boolean;
}

const TACET = [""];

function mapArrangement(doom: number): Arrangement {
  const heartbeat = doom < 80 ? ["Xx..............", "Xx......x......."] : ["Xx..Xx..Xx..Xx.."];
  return {
    mode: doom < 40 ? DORIAN : doom < 70 ? AEOLIAN : PHRYGIAN,
    lead: doom < 70 ? "flute" : "horn",
    weight: Math.min(1, Math.max(0, (doom - 15) / 70)),
    register: 57 - Math.round(doom / 14),
    harp: ["x.?.?.......?...", "....x.?...?.....", "x.....?.?.......", "..?.?...x.....?."],
    pulse: doom < 70 ? TACET : ["..x...?...x...?.", "..?...x...?...x."],
    drum: doom < 55 ? TACET : heartbeat,
    pauses: doom < 70,
  };
}

const FIGHTS: Record<Exclude<Occasion, "map">, Arrangement> = {
  purge: {
    mode: DORIAN,
    lead: "flute",
    weight: 0.4,
    register: 55,
    harp: ["X.x?x.x.X.x?x.?.", "X..x..x.X..x..x?", "X.xx..x?X.xx..?."],
    pulse: ["X.......x.......", "X.....?.x......."],
    drum: TACET,
    pauses: false,
  },
  battle: {
    mode: AEOLIAN,
    lead: "horn",
    weight: 0.7,
    register: 53,
    harp: ["............?.?.", "....?.......?..."],
    pulse: ["X..x..x.X..x..?.", "X.x...x.X.x...x?", "X..xx.?.X..xx.?."],
    drum: ["X.......x.....?.", "X.....x.X.......", "X.......X...?.x."],
    pauses: false,
  },
  boss: {
    mode: PHRYGIAN,
    lead: "horn",
    weight: 1,
    register: 50,
    harp: ["x..x..x.........", "........x..x..x."],
    pulse: ["Xx?Xx?XxXx?Xx?Xx", "X.xxX.xxX.xxXx?x"],
    drum: ["X..x..X.X..x..X?", "X...X..xX...X.xx", "X..X..x.X.x.X.??"],
    pauses: false,
  },
};

export function arrangementOf({ occasion, doom }: Mood): Arrangement {
  return occasion === "map" ? mapArrangement(doom) : FIGHTS[occasion];
}
