import { factionOf } from "../../../battle/content.ts";
import type { Mob } from "../../../battle/files/mobs.ts";
import type { Content } from "../../app/context.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { useMobLooks } from "../../figures/use-mob-looks.ts";
import { Emblem } from "../../kit/icon.tsx";
import { Picture } from "../../kit/picture.tsx";
import { creepStyle } from "./creep-style.ts";
import { drawNestFigure } from "./nest-figure.ts";

export function NestPortrait({ mob, size, content }: { mob: Mob; size: number; content: Content }) {
  const look = useMobLooks(content, [mob])(mob);
  const style = creepStyle(content.pack, factionOf(content.pack.battle, mob));
  const draw = (pen: Pen) => placed(pen, [0, size * 0.1], size / 100, () => drawNestFigure(pen, look, style));
  return (
    <Emblem colour={style.colour} size={size}>
      <Picture size={size} of={`${look.key} ${style.look} ${style.colour}`} draw={draw} />
    </Emblem>
  );
}
