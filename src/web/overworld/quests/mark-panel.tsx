import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { MapEmblem } from "../panels/map-emblem.tsx";
import { MarchButton } from "../panels/march-button.tsx";
import { SiteHeading } from "../panels/node-heading.tsx";

/** A quest's mark where no node is known. */
export function MarkPanel({ at }: { at: Point }) {
  return (
    <>
      <SiteHeading at={at} name="Quest" kind="Search near this mark">
        <MapEmblem icon="scroll-unfurled" colour={PALETTE.gold} size={40} />
      </SiteHeading>
      <div class="map-choices">
        <MarchButton to={at} />
      </div>
    </>
  );
}
