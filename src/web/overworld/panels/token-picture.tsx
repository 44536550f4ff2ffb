import { placed } from "../../art/pen.ts";
import { Picture } from "../../kit/picture.tsx";
import type { NodeToken } from "../map/scene.ts";
import { drawGrowthRing, drawPlace, drawThreatBadges, drawThreatBody, tokenRadius } from "../map/tokens.ts";

/** A node as it looks on the map, filling `size`. */
export function TokenPicture({ token, size }: { token: NodeToken; size: number }) {
  const crowned = token.kind === "threat" && token.seat;
  const scale = size / (2 * (tokenRadius(token) + (crowned ? 11 : 8)));
  return (
    <Picture
      size={size}
      of={JSON.stringify(token)}
      draw={(pen) =>
        placed(pen, [0, crowned ? 3 : -1], scale, () => {
          if (token.kind === "place") drawPlace(pen, token);
          else for (const draw of [drawThreatBody, drawGrowthRing, drawThreatBadges]) draw(pen, token);
        })
      }
    />
  );
}
