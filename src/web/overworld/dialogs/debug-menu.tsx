import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import type { Desk } from "../controls/desk.ts";

export function DebugMenu({ desk }: { desk: Desk }) {
  const { view, commander } = desk;
  return (
    <Dialog title="Debug" width={320} onClose={() => view.open(undefined)}>
      <Button {...desk.button({ type: "end_turn" })}>End turn</Button>
      <Button pressed={view.influence.value} onPress={() => view.toggleInfluence()}>
        Toggle influence
      </Button>
      <Button {...desk.button({ type: "random_encounter", commander: commander.id })}>
        Start a random encounter
      </Button>
    </Dialog>
  );
}
