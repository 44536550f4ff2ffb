import { outlineOf } from "../../figures/icons.ts";
import { Emblem, Icon } from "../../kit/icon.tsx";

/** The picture of a faction or a type of node. */
export function MapEmblem({ icon, colour, size }: { icon: string; colour: string; size: number }) {
  return (
    <Emblem colour={colour} size={size}>
      <Icon outline={outlineOf(icon)} size={Math.round(size * 0.74)} />
    </Emblem>
  );
}
