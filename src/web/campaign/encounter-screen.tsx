import { useEffect, useMemo } from "preact/hooks";
import { membersOf } from "../../army/squad.ts";
import type { BattleAction } from "../../battle/actions.ts";
import { battleRules } from "../../battle/rules.ts";
import type { BattleState } from "../../battle/state.ts";
import { boosterMana } from "../../campaign/purge/play.ts";
import { quickWash } from "../../campaign/purge/wash.ts";
import { retreatWarning } from "../../campaign/retreat.ts";
import type { CampaignState, OpenEncounter } from "../../campaign/state.ts";
import { bossLine } from "../../campaign/story.ts";
import { entryOf } from "../../overworld/boons.ts";
import { find } from "../../overworld/store.ts";
import { squadsOf } from "../../overworld/world.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { useApp } from "../app/context.ts";
import { BattleScreen } from "../battle/battle-screen.tsx";
import { factionLook } from "../overworld/looks.ts";
import { innerController } from "../play/controller.ts";
import type { CampaignSession } from "../play/session.ts";
import type { Boosters, PurgeStakes } from "../puzzle/props.ts";
import { PuzzleScreen } from "../puzzle/puzzle-screen.tsx";
import { PurgeBoons } from "./purge-boons.tsx";

/** Tells one encounter from the next, which may open in the very step that closes it. */
export function encounterKey({ world, encounter }: CampaignState): string | undefined {
  return encounter && JSON.stringify([world.tick, encounter.matchup]);
}

interface EncounterProps {
  session: CampaignSession;
  encounter: OpenEncounter;
}

function commanderOf({ session, encounter }: EncounterProps) {
  return find(session.controller.state.value.world.commanders, encounter.commander ?? 0);
}

function Battle({ opening, ...props }: EncounterProps & { opening: BattleState }) {
  const { session, encounter } = props;
  const controller = useMemo(() => {
    const key = encounterKey(session.controller.state.peek());
    return innerController(session.controller, opening, {
      state: (state) =>
        state.encounter?.kind === "battle" && encounterKey(state) === key ? state.encounter.state : undefined,
      wrap: (action: BattleAction) => ({ type: "battle" as const, action }),
      unwrap: (action) => (action.type === "battle" ? action.action : undefined),
      events: (event) => (event.type === "battle" ? [event.event] : []),
      closed: (event) =>
        event.type === "encounter_closed"
          ? battleRules.view(battleRules.restore(event.state, opening.setup))
          : undefined,
    });
  }, [session.controller]);
  const retreatMeans = useMemo(() => retreatWarning(session.controller.state.peek()), [session.controller]);
  const { defence, node, name, intensity, faction, tag } = encounter.briefing;
  const app = useApp();
  const commander = commanderOf(props);
  useEffect(() => {
    const challenge = bossLine(session.controller.state.peek(), faction, "challenge");
    if (challenge && tag === "boss" && !defence && opening.round === 0)
      app.notify(`${challenge.boss}: “${challenge.line}”`);
  }, []);
  return (
    <BattleScreen
      controller={controller}
      content={session.content}
      title={defence ? `Defence of ${node.name}` : node.name}
      subtitle={`${name}, intensity ${intensity}`}
      commander={commander?.name}
      portrait={commander && entryOf(session.controller.state.value.world, commander)?.portrait}
      retreatMeans={retreatMeans}
    />
  );
}

function Purge({ opening, ...props }: EncounterProps & { opening: PuzzleState }) {
  const { session, encounter } = props;
  const controller = useMemo(
    () =>
      innerController(session.controller, opening, {
        state: (state) => (state.encounter?.kind === "purge" ? state.encounter.state : undefined),
        wrap: (action: PuzzleAction) => ({ type: "purge" as const, action }),
        unwrap: (action) => (action.type === "purge" ? action.action : undefined),
        events: (event) => (event.type === "purge" ? [event.event] : []),
        closed: (event) =>
          event.type === "encounter_closed"
            ? puzzleRules.view(puzzleRules.restore(event.state, opening.setup))
            : undefined,
      }),
    [session.controller],
  );
  const { name = "", mana = 0 } = commanderOf(props) ?? {};
  const boosters: Boosters = {
    note: `${name} has ${mana} mana`,
    offer: (booster) => ({ tag: String(boosterMana(session.controller.state.value, booster)) }),
  };
  const { briefing } = encounter;
  // Worked out once, because the threat is gone while the last move is still on show.
  const stakes = useMemo((): PurgeStakes => {
    const state = session.controller.state.peek();
    const wash = quickWash(state, briefing.node, encounter.commander);
    return {
      colour: factionLook(state.world.setup, briefing.faction).colour,
      units: squadsOf(state.world, encounter.commander ?? 0).map((squad) =>
        membersOf(state.world.setup.army, squad),
      ),
      washed: (movesLeft) => wash(movesLeft).length,
    };
  }, [session.controller]);
  return (
    <PuzzleScreen
      controller={controller}
      content={session.content}
      title="Purge"
      subtitle={{ name: briefing.name, detail: `${briefing.faction}, intensity ${briefing.intensity}` }}
      boosters={boosters}
      purge={stakes}
      boons={<PurgeBoons session={session} commander={commanderOf(props)} />}
    />
  );
}

/** Give it `encounterKey` as its key. */
export function EncounterScreen(props: EncounterProps) {
  const { encounter } = props;
  return encounter.kind === "battle" ? (
    <Battle {...props} opening={encounter.state} />
  ) : (
    <Purge {...props} opening={encounter.state} />
  );
}
