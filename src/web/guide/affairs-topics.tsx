import { counted } from "../../core/words.ts";
import { describeTruce } from "../../overworld/diplomacy/queries.ts";
import type { World } from "../../overworld/world.ts";
import { signed } from "../overworld/diplomacy/words.ts";
import { Topic } from "./entries.tsx";

/** Quests, scenes and diplomacy, as far as the campaign has them. */
export function Affairs({ world }: { world: World }) {
  const { quests, scenes, diplomacy } = world.setup;
  return (
    <>
      {quests.templates.length > 0 && (
        <Topic title="Quests">
          <p>
            The island asks for help as the war goes on. A golden pin marks each quest, and the list in The
            war gives its deadline and reward. There is nothing to accept: do the deed in time, and the reward
            is yours.
          </p>
        </Topic>
      )}
      {scenes.scenes.length > 0 && (
        <Topic title="Ruins and scenes">
          <p>
            Exploring a ruin opens a scene, and a quiet turn may bring one on the road. Every choice shows all
            that it costs and gains, and some need a certain commander or relic. Neither exploring nor
            choosing can be undone. <b>Ending the turn takes a scene's last choice.</b>
          </p>
        </Topic>
      )}
      {diplomacy.enabled && (
        <Topic title="Diplomacy">
          <p>
            Each faction's disposition starts at {signed(diplomacy.startDisposition)}, and the higher it is,
            the less they ask. Below {signed(diplomacy.treatsFrom)} they will not treat, nor will your last
            enemy. Press that figure, under a faction in The war, to parley.
          </p>
          <p>
            <b>Truce.</b> {describeTruce(world)} Breaking it costs you with every faction. <b>Feud.</b> They
            hold a rival's blight back for {counted(diplomacy.feudTurns, "turn")}. <b>Alliance.</b> From{" "}
            {signed(diplomacy.alliesFrom)}, some will stop spreading for good, and need not be destroyed.
          </p>
          <p>
            An <b>ultimatum</b> asks for tribute, which buys a truce. Refuse it or let it run out, and a raid
            follows. {diplomacy.clashTiles > 0 && "Orange crosses mark where two blights fight over land."}
          </p>
        </Topic>
      )}
    </>
  );
}
