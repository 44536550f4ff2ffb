import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../controls/context.ts";

export function DebugMenu() {
  const context = useMapContext();
  const { view, commander } = context;
  return (
    <Dialog title="Debug" width={320} onClose={() => view.open(undefined)}>
      <Button {...context.button({ type: "end_turn" })}>End turn</Button>
      <Button pressed={view.influence.value} onPress={() => view.toggleInfluence()}>
        Toggle influence
      </Button>
      <Button {...context.button({ type: "random_encounter", commander: commander.id })}>
        Start a random encounter
      </Button>
    </Dialog>
  );
}
