import type { BattleAction, BattleEvent, BattleState } from "../../../battle/rules.ts";
import type { Controller } from "../../play/controller.ts";

export type BattleController = Controller<BattleState, BattleAction, BattleEvent>;

type Order = () => Promise<void>;

/** Holds each order until the one before it has been shown, so that it is planned on the board as it then is. */
export class OrderQueue {
  readonly #controller: BattleController;
  #last: Promise<void> = Promise.resolve();
  #mobsAreActing = false;

  constructor(controller: BattleController) {
    this.#controller = controller;
  }

  add(order: Order): void {
    this.#controller.hurry();
    this.#last = this.#last.then(() => this.shown()).then(order);
  }

  /** An order given while the mobs act only skips their show: it was aimed at a board that is gone. */
  addInTurn(order: Order): void {
    if (this.#mobsAreActing) this.#controller.hurry();
    else this.add(order);
  }

  /** Ends once the action has been shown. */
  async play(action: BattleAction): Promise<void> {
    this.#mobsAreActing = action.type === "end_round";
    this.#controller.act(action);
    await this.shown();
    this.#mobsAreActing = false;
  }

  async shown(): Promise<void> {
    if (!this.#controller.busy.value) return;
    await new Promise<void>((resolve) => {
      const stop = this.#controller.busy.subscribe((busy) => {
        if (busy) return;
        stop();
        resolve();
      });
    });
  }
}
