import type { ComponentChildren } from "preact";

interface IconProps {
  /** The default export of `virtual:icon/NAME`. */
  outline: string;
  size?: number;
  colour?: string;
}

export function Icon({ outline, size = 20, colour = "currentColor" }: IconProps) {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 512 512" fill={colour} aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

interface EmblemProps {
  colour: string;
  size: number;
  /** An outline, in place of `children`. */
  icon?: string;
  iconSize?: number;
  children?: ComponentChildren;
}

/** A tinted frame for an icon or a portrait. */
export function Emblem({ colour, size, icon, iconSize = Math.round(size * 0.7), children }: EmblemProps) {
  return (
    <span class="emblem" style={{ "--colour": colour, width: `${size}px`, height: `${size}px` }}>
      {icon ? <Icon outline={icon} size={iconSize} /> : children}
    </span>
  );
}
