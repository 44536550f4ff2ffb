import type { Role } from "../../army/units.ts";
import type { Mob } from "../../battle/files/mobs.ts";
import { PALETTE } from "../../core/palette.ts";
import { type Content, useApp } from "../app/context.ts";
import { type Pen, placed } from "../art/pen.ts";
import { roundedPath } from "../art/shapes.ts";
import { Emblem } from "../kit/icon.tsx";
import { Picture } from "../kit/picture.tsx";
import { type CommanderLook, drawCommanderBust } from "./commander-figure.ts";
import { drawMobFigure } from "./mob-figure.ts";
import { drawSquadFigure, drawUnitFigure, type Soldier, squadKey } from "./squad-figure.ts";
import { useMobLooks } from "./use-mob-looks.ts";

const FRAME = 2;
const FRIEND = "#3F86E0";

interface PortraitProps {
  size: number;
  colour: string;
  of: string;
  /** The part of the figure that is shown: how tall it is, and how far above the origin its middle lies. */
  span: number;
  lift: number;
  draw: (pen: Pen) => void;
}

function Portrait({ size, colour, of, span, lift, draw }: PortraitProps) {
  const inner = size - FRAME * 2;
  const drawFramed = (pen: Pen) => {
    pen.clip(roundedPath([-inner / 2, -inner / 2, inner, inner], 6));
    placed(pen, [0, (lift * size) / span], size / span, () => draw(pen));
  };
  return (
    <Emblem colour={colour} size={size}>
      <Picture size={size} of={of} draw={drawFramed} />
    </Emblem>
  );
}

/** With `units`, the leader and its followers. Without, a plain unit of the role. */
export function SquadPortrait({
  role,
  units = [],
  size,
}: {
  role: Role;
  units?: readonly Soldier[];
  size: number;
}) {
  const draw = (pen: Pen) => drawSquadFigure(pen, role, units);
  const [span, lift] = units.length > 1 ? [80, 11] : [66, 15];
  return (
    <Portrait size={size} colour={FRIEND} of={squadKey(role, units)} span={span} lift={lift} draw={draw} />
  );
}

export function UnitPortrait({ unit, size }: { unit: Soldier; size: number }) {
  const draw = (pen: Pen) => placed(pen, [-6, 0], 1, () => drawUnitFigure(pen, unit));
  return (
    <Portrait size={size} colour={FRIEND} of={squadKey(unit.role, [unit])} span={80} lift={17} draw={draw} />
  );
}

export function CommanderPortrait({ look, size }: { look: CommanderLook; size: number }) {
  const draw = (pen: Pen) => drawCommanderBust(pen, look);
  return (
    <Portrait size={size} colour={look.colour} of={JSON.stringify(look)} span={100} lift={0} draw={draw} />
  );
}

/** `content` is where the mob's picture and boss waves are looked up: by default, the page's own. */
export function MobPortrait({ mob, size, content }: { mob: Mob; size: number; content?: Content }) {
  const app = useApp();
  const look = useMobLooks(content ?? app.content.value, [mob])(mob);
  const whole = look.head.body !== "walker" || look.picture !== undefined;
  return (
    <Portrait
      size={size}
      colour={look.boss ? PALETTE.gold : "#C9473B"}
      of={look.key}
      span={(whole ? 80 : 66) * (look.boss ? 1.2 : 1)}
      lift={(whole ? 6 : 15) + (look.boss ? 11 : 0)}
      draw={(pen) => drawMobFigure(pen, look)}
    />
  );
}
