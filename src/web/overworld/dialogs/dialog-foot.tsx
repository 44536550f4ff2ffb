import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "../panels/treasury.tsx";

export function DialogFoot() {
  const { world, controller, view } = useMapContext();
  return (
    <div class="row dialog-foot map-foot">
      <span class="grow">
        {world.stock.gold > 0 ? (
          <>
            You have <Amounts of={{ gold: world.stock.gold }} />
          </>
        ) : (
          "You have no gold."
        )}
      </span>
      <Button refusal={controller.undoRefusal.value} onPress={() => controller.undo()}>
        Undo
      </Button>
      <Button class="primary" onPress={() => view.open(undefined)}>
        Done
      </Button>
    </div>
  );
}
