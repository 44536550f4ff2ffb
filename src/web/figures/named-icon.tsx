import type { IconName } from "../../content/art-names.ts";
import { Icon } from "../kit/icon.tsx";
import { outlineOf } from "./icons.ts";

interface NamedIconProps {
  /** As a pack gives it. */
  name: string | undefined;
  /** Drawn when there is no name, or the game has no such picture. */
  fallback?: IconName;
  size?: number;
  colour?: string;
}

export function NamedIcon({ name, fallback = "rune-stone", ...style }: NamedIconProps) {
  return <Icon outline={outlineOf(name, fallback)} {...style} />;
}
