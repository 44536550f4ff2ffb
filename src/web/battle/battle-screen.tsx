import "./battle.css";
import "./board/board.css";
import "./panels/panels.css";
import "./panels/orders.css";
import "./panels/small-screens.css";
import { useMemo, useRef } from "preact/hooks";
import { type Content, useApp } from "../app/context.ts";
import { useKeys } from "../kit/use-keys.ts";
import { useAnimator } from "../play/controller.ts";
import { animate } from "./board/animate.ts";
import { BoardCanvas } from "./board/board-canvas.tsx";
import { Callout } from "./board/callout.tsx";
import { Painter } from "./board/painter.ts";
import { sceneOf } from "./board/scene.ts";
import { Show } from "./board/show.ts";
import { TileGrid } from "./board/tile-grid.tsx";
import { Backdrop } from "./field/backdrop.tsx";
import { usePlacement } from "./field/use-placement.ts";
import { Command } from "./orders/command.ts";
import { forecastOf } from "./orders/forecast.ts";
import type { BattleController } from "./orders/order-queue.ts";
import { BattleTopBar } from "./panels/battle-top-bar.tsx";
import { Camp } from "./panels/camp.tsx";
import { Controls } from "./panels/controls.tsx";
import { Details } from "./panels/details.tsx";
import { EnemyOrder } from "./panels/enemy-order.tsx";
import { Objective } from "./panels/objective.tsx";
import { Commander, SpellBar } from "./panels/spell-bar.tsx";
import { SquadCard } from "./panels/squad-card.tsx";
import { narrate } from "./words/narration.ts";

interface BattleScreenProps {
  controller: BattleController;
  content: Content;
  title: string;
  /** The kind of ground is added to it. */
  subtitle: string;
  /** The name of whoever casts the spells. */
  commander?: string;
}

/** One battle, on its own or inside a campaign. What follows its end is the caller's to show. */
export function BattleScreen({
  controller,
  content,
  title,
  subtitle,
  commander = "Commander",
}: BattleScreenProps) {
  const app = useApp();
  const state = controller.state.value;
  const command = useMemo(() => new Command(controller, app), [controller, app]);
  const painter = useMemo(() => new Painter(), []);
  const arena = useRef<HTMLDivElement>(null);
  // An undo restores an equal map, which is no reason to paint the field again.
  const map = useMemo(() => state.board.map, [controller, state.board.map.tiles.join("")]);
  const placement = usePlacement(arena, map);

  useAnimator(controller, async (step, motion) => {
    app.announce(narrate(step));
    if (motion.instant) return;
    await animate(new Show(sceneOf(step.before, forecastOf(step.before)), painter, motion, app), step);
  });
  useKeys({ Escape: () => command.cancel() || app.open("menu"), N: () => command.selectNext() });

  return (
    <div class="screen battle">
      {placement && <Backdrop map={map} placement={placement} />}
      <BattleTopBar state={state} title={title} subtitle={subtitle} />
      <div class="battle-friends">
        <Objective command={command} />
        <section class="battle-squads" aria-label="Squads" data-landmark="squads">
          {state.squads.map((squad) => (
            <SquadCard key={squad.id} command={command} squad={squad} />
          ))}
        </section>
      </div>
      <div ref={arena} class="battle-arena">
        {placement && (
          <div
            class="battle-board"
            style={{
              "--tile": `${placement.tile}px`,
              left: `${placement.corner[0]}px`,
              top: `${placement.corner[1]}px`,
              width: `${placement.view.width * placement.tile}px`,
              height: `${placement.view.height * placement.tile}px`,
            }}
          >
            <BoardCanvas
              command={command}
              painter={painter}
              content={content}
              map={map}
              placement={placement}
            />
            <TileGrid command={command} view={placement.view} />
            <Callout command={command} view={placement.view} />
          </div>
        )}
      </div>
      {state.inCamp && <Camp command={command} />}
      {state.setup.spells.length > 0 && (
        <div class="battle-magic">
          <Commander command={command} name={commander} />
          <SpellBar command={command} />
        </div>
      )}
      <div class="battle-foes">
        <EnemyOrder command={command} content={content} />
        <Details command={command} />
        {!controller.watching && <Controls command={command} />}
      </div>
    </div>
  );
}
