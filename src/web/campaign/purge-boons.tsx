import { useState } from "preact/hooks";
import { purgeBoons } from "../../campaign/purge/terms.ts";
import type { Commander } from "../../overworld/components.ts";
import { BoonRow } from "../army/boon-row.tsx";
import { useAnimator } from "../play/controller.ts";
import type { CampaignSession } from "../play/session.ts";

/** The relics that reach a purge. They flash as it opens, since they have set its terms, and then as each acts. */
export function PurgeBoons({
  session,
  commander,
}: {
  session: CampaignSession;
  commander: Commander | undefined;
}) {
  const boons = purgeBoons(session.controller.state.value.world, commander);
  const [flashing, flash] = useState(() => boons.map(({ name }) => name));
  useAnimator(session.controller, ({ events }) =>
    flash(events.flatMap((event) => (event.type === "boon_acted" ? event.name : []))),
  );
  return <BoonRow boons={boons} flashing={flashing} />;
}
