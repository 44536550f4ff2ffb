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

/** A tinted frame for an icon or a portrait. */
export function Emblem({
  colour,
  size,
  children,
}: {
  colour: string;
  size: number;
  children: ComponentChildren;
}) {
  return (
    <span class="emblem" style={{ "--colour": colour, width: `${size}px`, height: `${size}px` }}>
      {children}
    </span>
  );
}
