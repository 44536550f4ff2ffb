import { Button } from "../../kit/button.tsx";
import type { Desk } from "../controls/desk.ts";
import { Amounts } from "../panels/treasury.tsx";

export function DialogFoot({ desk: { world, controller, view } }: { desk: Desk }) {
  return (
    <div class="row">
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
