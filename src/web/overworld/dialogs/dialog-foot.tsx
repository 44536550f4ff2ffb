import { Button } from "../../kit/button.tsx";
import type { Desk } from "../controls/desk.ts";
import { Amounts } from "../panels/treasury.tsx";

export function DialogFoot({ desk: { world, seat, view } }: { desk: Desk }) {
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
      <Button refusal={seat.undoRefusal.value} onPress={() => seat.undo()}>
        Undo
      </Button>
      <Button class="primary" onPress={() => view.open(undefined)}>
        Done
      </Button>
    </div>
  );
}
