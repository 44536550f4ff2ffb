import egg from "virtual:icon/big-egg";
import knight from "virtual:icon/chess-knight";
import cross from "virtual:icon/cross-mark";
import die from "virtual:icon/dice-six-faces-five";
import fangs from "virtual:icon/fangs";
import lightning from "virtual:icon/power-lightning";
import flame from "virtual:icon/small-fire";
import snail from "virtual:icon/snail";
import drop from "virtual:icon/water-drop";
import { useMemo } from "preact/hooks";
import type { Files } from "../../../content/pack.ts";
import { obstaclePictures, spreaderPicture } from "../../../content/pictures.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import type { SpreaderKind } from "../../../puzzle/spreader-kinds.ts";
import { usePictures } from "../../kit/use-pictures.ts";
import { type Theme, themeNamed } from "./themes.ts";

/** Tells one kind of spreader from the others without colour. The plainest kind wears none. */
type Sigil = { readonly icon: string } | { readonly letter: string } | undefined;

export interface KindLook {
  readonly name: string;
  readonly colour: string;
  readonly sigil: Sigil;
  readonly picture?: HTMLImageElement | undefined;
}

/** All that decides how a level's cells are drawn. */
export interface Look {
  /** Differs whenever the drawing would. */
  readonly key: string;
  readonly theme: Theme;
  /** By type, in lower case. */
  readonly kinds: ReadonlyMap<string, KindLook>;
  readonly obstacles: ReadonlyMap<string, readonly HTMLImageElement[]>;
}

const ICON_BY_NAME = new Map([
  ["blood", drop],
  ["lava", flame],
]);
const FIRST_LETTER = "A".charCodeAt(0);

function iconOf({ id, pattern, mutation, oneTarget, onlyColors, grace }: SpreaderKind): string | undefined {
  if (mutation) return egg;
  if (pattern !== "orthogonal") return pattern === "knight" ? knight : cross;
  if (oneTarget) return die;
  if (onlyColors) return fangs;
  if (grace !== undefined) return grace <= 1 ? lightning : snail;
  return ICON_BY_NAME.get(id.toLowerCase());
}

/** The built-in art for these kinds. Where two would wear the same sigil, the later gets a letter. */
export function builtInLook(theme: string, kinds: readonly SpreaderKind[]): Look {
  const icons = kinds.map(iconOf);
  const looks = kinds.map((kind, index): [string, KindLook] => {
    const icon = icons[index];
    const own = icon === undefined ? undefined : { icon };
    const sigil =
      icons.indexOf(icon) < index ? { letter: String.fromCharCode(FIRST_LETTER + (index % 26)) } : own;
    return [kind.id.toLowerCase(), { name: kind.name ?? kind.id, colour: kind.color, sigil }];
  });
  return {
    key: JSON.stringify([theme, kinds]),
    theme: themeNamed(theme),
    kinds: new Map(looks),
    obstacles: new Map(),
  };
}

/** A level's look, with the pack's textures as they load. */
export function useLook({ level, spreaderTypes, obstacles }: PuzzleSetup, files: Files): Look {
  const pathOf = (type: string) => spreaderPicture(files, level, type) ?? "";
  const obstacleTypes = [...new Set(obstacles.flatMap((obstacle) => obstacle?.type ?? []))];
  const pathsOf = (type: string) => obstaclePictures(files, level, type);
  const pictures = usePictures(files, [
    ...spreaderTypes.map(({ type }) => pathOf(type)),
    ...obstacleTypes.flatMap(pathsOf),
  ]);
  return useMemo(() => {
    const inPlay = spreaderTypes.map(({ kind }) => kind);
    const { key, theme, kinds } = builtInLook(level.theme, inPlay);
    const loaded = (type: string) => pathsOf(type).flatMap((path) => pictures.get(path) ?? []);
    return {
      key: key + [...pictures.values()].map(({ src }) => src).join(),
      theme,
      kinds: new Map(
        [...kinds].map(([type, kind]) => [type, { ...kind, picture: pictures.get(pathOf(type)) }]),
      ),
      obstacles: new Map(obstacleTypes.map((type) => [type, loaded(type)])),
    };
  }, [level, spreaderTypes, pictures]);
}
