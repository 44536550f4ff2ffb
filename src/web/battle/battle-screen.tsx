import "./battle.css";
import "./board/board.css";
import "./panels/panels.css";
import "./panels/orders.css";
import "./panels/small-screens.css";
import "./sideways.css";
import { useMemo, useRef } from "preact/hooks";
import { type Content, useApp } from "../app/context.ts";
import type { CommanderLook } from "../figures/commander-figure.ts";
import { useKeys } from "../kit/use-keys.ts";
import { battleOccasion } from "../music/battle-occasion.ts";
import { useMusic } from "../music/use-music.ts";
import { BoardCanvas } from "./board/board-canvas.tsx";
import { Callout } from "./board/callout.tsx";
import { TileGrid } from "./board/tile-grid.tsx";
import { Backdrop } from "./field/backdrop.tsx";
import { usePlacement } from "./field/use-placement.ts";
import { type BattleController, BattleInput } from "./orders/battle-input.ts";
import { BattleTopBar } from "./panels/battle-top-bar.tsx";
import { Boons } from "./panels/boons.tsx";
import { Camp } from "./panels/camp.tsx";
import { Controls } from "./panels/controls.tsx";
import { Details } from "./panels/details.tsx";
import { EnemyOrder } from "./panels/enemy-order.tsx";
import { Objective } from "./panels/objective.tsx";
import { Commander, SpellBar } from "./panels/spell-bar.tsx";
import { SquadCard } from "./panels/squad-card.tsx";

interface BattleScreenProps {
  controller: BattleController;
  content: Content;
  title: string;
  /** The kind of ground is added to it. */
  subtitle: string;
  /** The name of whoever casts the spells. */
  commander?: string;
  portrait?: CommanderLook;
  /** What the player is told before a retreat. */
  retreatMeans?: string;
}

/** One battle, on its own or inside a campaign. What follows its end is the caller's to show. */
export function BattleScreen({
  controller,
  content,
  title,
  subtitle,
  commander = "Commander",
  portrait,
  retreatMeans = "The battle counts as lost.",
}: BattleScreenProps) {
  const app = useApp();
  const state = controller.state.value;
  const input = useMemo(() => new BattleInput(controller, app), [controller, app]);

  const arena = useRef<HTMLDivElement>(null);
  const backdrop = useRef<HTMLCanvasElement>(null);
  // An undo restores an equal map, which is no reason to paint the field again.
  const map = useMemo(() => state.board.map, [controller, state.board.map.tiles.join("")]);
  const placement = usePlacement(arena, map);

  useMusic(battleOccasion(state));
  useKeys({ Escape: () => input.cancel() || app.open("menu"), N: () => input.selectNext() });

  return (
    <div class="screen battle">
      <Backdrop canvas={backdrop} map={map} placement={placement} />
      <BattleTopBar state={state} title={title} subtitle={subtitle} />
      <div class="battle-friends stack">
        <Objective input={input} />
        <section class="battle-squads stack" aria-label="Squads" data-landmark="squads">
          {state.squads.map((squad) => (
            <SquadCard key={squad.id} input={input} squad={squad} />
          ))}
        </section>
      </div>
      <Boons input={input} />
      <div ref={arena} class="battle-arena">
        {placement && (
          <div
            class="battle-board"
            style={{
              "--tile": `${placement.tile}px`,
              "--board-top": `${placement.corner[1]}px`,
              "--board-height": `${placement.view.height * placement.tile}px`,
              left: `${placement.corner[0]}px`,
              width: `${placement.view.width * placement.tile}px`,
            }}
          >
            <BoardCanvas
              input={input}
              backdrop={backdrop}
              content={content}
              map={map}
              placement={placement}
            />
            <TileGrid input={input} view={placement.view} />
            <Callout input={input} view={placement.view} />
          </div>
        )}
      </div>
      {state.inCamp && <Camp input={input} />}
      {state.setup.spells.length > 0 && (
        <div class="battle-magic">
          <Commander input={input} name={commander} portrait={portrait} />
          <SpellBar input={input} />
        </div>
      )}
      <div class="battle-foes stack">
        <EnemyOrder input={input} content={content} />
        <Details input={input} content={content} />
        {!controller.watching && <Controls input={input} retreatMeans={retreatMeans} />}
      </div>
    </div>
  );
}
