import "./boon-row.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Boon } from "../../army/boon.ts";
import { clamp } from "../../core/numbers.ts";
import type { Relic } from "../../overworld/files/relics.ts";
import { NamedIcon } from "../figures/named-icon.tsx";

const GAP = 6;

export type ShownBoon = Pick<Boon, "name" | "description" | "icon"> & { readonly rarity?: Relic["rarity"] };

/** In the top layer, so that no scrolling panel cuts it off. */
function Tip({ boon, anchor }: { boon: ShownBoon; anchor: Element }) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!tip.current) return;
    tip.current.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = tip.current;
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const y = bottom + height + 2 * GAP > innerHeight ? top - height - GAP : bottom + GAP;
    tip.current.style.translate = `${clamp(left, GAP, innerWidth - width - GAP)}px ${y}px`;
  });
  return (
    <div ref={tip} popover="manual" role="tooltip" class="panel boon-tip">
      <b class={boon.rarity === "rare" ? "boon-rare" : "gold"}>{boon.name}</b>
      <p>{boon.description}</p>
    </div>
  );
}

interface BoonRowProps {
  boons: readonly ShownBoon[];
  /** The names of those that are acting. Each new list flashes them again. */
  flashing?: readonly string[];
  label?: string;
}

/** Relics, traits or perks as small icons, each of which tells its line when pointed at, focused or tapped. */
export function BoonRow({ boons, flashing, label = "Relics" }: BoonRowProps) {
  const [told, tell] = useState<{ name: string; anchor: Element }>();
  const flash = useRef({ flashing, count: 0 });
  if (flash.current.flashing !== flashing) flash.current = { flashing, count: flash.current.count + 1 };
  if (boons.length === 0) return null;
  const shown = boons.find(({ name }) => name === told?.name);
  const hush = () => tell(undefined);
  return (
    <div class="boon-row" role="toolbar" aria-label={label}>
      {boons.map(({ name, description, icon, rarity }, index) => {
        const show = ({ currentTarget: anchor }: { currentTarget: Element }) => tell({ name, anchor });
        return (
          <button
            key={index}
            type="button"
            class={rarity === "rare" ? "boon rare" : "boon"}
            aria-label={`${name}: ${description}`}
            onPointerEnter={show}
            onFocus={show}
            onClick={show}
            onMouseLeave={hush}
            onBlur={hush}
          >
            <NamedIcon name={icon} />
            {flashing?.includes(name) && <i key={flash.current.count} class="boon-flash" />}
          </button>
        );
      })}
      {told && shown && <Tip boon={shown} anchor={told.anchor} />}
    </div>
  );
}
