import { batch, computed, signal } from "@preact/signals";
import { tileAt } from "../../../battle/board.ts";
import { isReady, strikable } from "../../../battle/combat/orders.ts";
import { castsOf, needsDirection } from "../../../battle/combat/spells.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { forecastOf } from "../../../battle/forecast.ts";
import { type OrderPreview, previewAttack, tryOut } from "../../../battle/order-preview.ts";
import type { KnownSpell } from "../../../battle/roster.ts";
import type { BattleAction, BattleEvent, BattleState } from "../../../battle/rules.ts";
import { fighterAt } from "../../../battle/state.ts";
import { greedyBattleBot } from "../../../bots/battle/greedy-bot.ts";
import { isStalemate } from "../../../bots/battle/stalemate.ts";
import { manhattan, type Point, samePoint } from "../../../core/grid.ts";
import type { App } from "../../app/context.ts";
import type { Controller } from "../../play/controller.ts";

export type BattleController = Controller<BattleState, BattleAction, BattleEvent>;

/**
 * What the player has selected and is pointing at, and the orders that follow from a click. An order given during
 * an animation was aimed at a board that is gone, so it only ends the animation.
 */
export class BattleInput {
  readonly controller: BattleController;
  readonly #app: App;
  readonly #chosen = signal(0);
  #reminded = false;

  readonly spell = signal<KnownSpell | undefined>(undefined);
  /** Where a shoving spell is aimed, while its direction is being chosen. */
  readonly aim = signal<Point | undefined>(undefined);
  /** The tile under the pointer or the keyboard's cursor. A shove's direction may lie off the board. */
  readonly pointed = signal<Point | undefined>(undefined);
  /** A tile that a panel points at, which explains it and previews nothing. */
  readonly inspected = signal<Point | undefined>(undefined);
  /** True while the round is held open for an attack that would go unused. */
  readonly reminding = signal(false);

  /** The traits that have acted in the latest step, and whose they are. */
  readonly acted = signal<readonly { readonly id: number; readonly trait: string }[]>([]);

  readonly forecast = computed(() => forecastOf(this.controller.state.value));

  readonly takesOrders = computed(() => {
    const { outcome, inCamp } = this.controller.state.value;
    return !this.controller.watching && !outcome && !inCamp;
  });

  /** The chosen squad or, once it has nothing left to do, the next that has. */
  readonly squad = computed(() => {
    const state = this.controller.state.value;
    const ready = this.takesOrders.value ? state.squads.filter((squad) => isReady(state, squad)) : [];
    return ready.find(({ id }) => id >= this.#chosen.value) ?? ready[0];
  });

  readonly unusedAttacks = computed(() => {
    const state = this.controller.state.value;
    return state.squads.filter((squad) => strikable(state, squad).length > 0);
  });

  readonly #previewed = computed(() =>
    this.controller.busy.value || this.inspected.value ? undefined : this.pointed.value,
  );

  readonly preview = computed(() => {
    const at = this.#previewed.value;
    const preview = at && this.#previewAt(at);
    return preview?.rejection ? undefined : preview;
  });

  readonly explained = computed(() => {
    const at = this.inspected.value ?? this.pointed.value;
    return at && tileAt(this.controller.state.value.board, ...at);
  });

  constructor(controller: BattleController, app: App) {
    this.controller = controller;
    this.#app = app;
  }

  /** Whether a press on this tile only changes the selection, and so needs no second tap. */
  selects(at: Point): boolean {
    const spell = this.spell.value;
    if (spell) return needsDirection(spell) && !this.aim.value;
    const fighter = this.#fighterAt(at);
    return (
      fighter?.profile.side === "squad" &&
      fighter !== this.squad.value &&
      isReady(this.controller.state.value, fighter)
    );
  }

  /** Whether the preview of a press on this tile is on show, so that a finger's tap may confirm it. */
  isPreviewing(at: Point): boolean {
    const pointed = this.#previewed.value;
    return pointed !== undefined && samePoint(pointed, at);
  }

  async press(at: Point): Promise<void> {
    if (!this.takesOrders.value) return this.controller.hurry();
    const [fighter, spell] = [this.#fighterAt(at), this.spell.value];
    if (fighter && !spell && this.selects(at)) return this.select(fighter);
    if (this.controller.busy.value) return this.controller.hurry();
    if (spell && this.selects(at) && this.#canAim(spell, at)) {
      this.aim.value = at;
      return this.#app.announce(`Choose which way ${spell.name} shoves.`);
    }
    const preview = this.#previewAt(at);
    if (preview?.rejection) return this.#app.refuse(preview.rejection.message);
    this.#chosen.value = this.squad.value?.id ?? 0;
    this.cancel();
    for (const action of preview?.actions ?? []) {
      if (this.controller.act(action)) return;
      await this.controller.shown();
    }
  }

  select(squad: Fighter): void {
    this.cancel();
    if (!this.takesOrders.value || !isReady(this.controller.state.value, squad)) return;
    this.#chosen.value = squad.id;
    this.#app.sound("select");
    this.#app.announce(`${squad.profile.name} selected.`);
  }

  selectNext(): void {
    this.#chosen.value = (this.squad.value?.id ?? 0) + 1;
    if (this.squad.value) this.select(this.squad.value);
  }

  toggleSpell(spell: KnownSpell): void {
    const again = this.spell.value?.id === spell.id;
    this.cancel();
    if (again) return;
    this.spell.value = spell;
    this.#app.sound("select");
    this.#app.announce(`Choose a target for ${spell.name}.`);
  }

  /** Says whether there was anything to cancel. */
  cancel(): boolean {
    const underWay = this.spell.value !== undefined || this.reminding.value;
    batch(() => {
      this.spell.value = undefined;
      this.aim.value = undefined;
      this.reminding.value = false;
    });
    return underWay;
  }

  /** Holds the round open once in a battle if an attack would go unused. After that the player knows. */
  endRound(): void {
    const { outcome, inCamp } = this.controller.state.value;
    if (this.controller.busy.value || this.controller.watching || outcome) {
      this.controller.hurry();
      return;
    }
    this.cancel();
    if (this.unusedAttacks.value.length > 0 && !this.#reminded && !this.forecast.value.outcome?.won) {
      this.#reminded = true;
      this.reminding.value = true;
      this.#app.announce("A squad can still attack. End the round again to go on.");
      return;
    }
    this.#chosen.value = 0;
    this.controller.act({ type: inCamp ? "break_camp" : "end_round" });
  }

  /** Lets the greedy bot finish the battle, or only the wave that is open. */
  autoResolve(extent: "battle" | "wave"): void {
    const { stages, round } = this.controller.state.value;
    const wave = stages.findIndex((stage) => stage !== "completed");
    let stalled = false;
    this.cancel();
    this.controller.autoplay(greedyBattleBot, (state) => {
      stalled = isStalemate(state, round);
      return stalled || (extent === "wave" && state.stages[wave] === "completed");
    });
    if (stalled) this.#app.refuse("Auto-resolve cannot finish this wave. Fight it yourself, or retreat.");
  }

  async undo(): Promise<void> {
    if (this.controller.busy.value) return this.controller.hurry();
    const before = this.controller.state.value.squads;
    this.cancel();
    this.controller.undo();
    await this.controller.shown();
    const freed = this.controller.state.value.squads.find(
      ({ moved, attacked }, index) => moved !== before[index]?.moved || attacked !== before[index]?.attacked,
    );
    if (freed) this.#chosen.value = freed.id;
  }

  #fighterAt(at: Point): Fighter | undefined {
    const state = this.controller.state.value;
    return fighterAt(state, tileAt(state.board, ...at));
  }

  #canAim(spell: KnownSpell, at: Point): boolean {
    return castsOf(this.controller.state.value, spell).some((cast) => samePoint(cast.at, at));
  }

  #previewAt(at: Point): OrderPreview | undefined {
    const state = this.controller.state.value;
    const [squad, spell, aim] = [this.squad.value, this.spell.value, this.aim.value];
    if (spell && aim) {
      const direction: Point = [at[0] - aim[0], at[1] - aim[1]];
      const cast: BattleAction = { type: "cast", spell: spell.id, at: aim, direction };
      return manhattan(at, aim) === 1 ? tryOut(state, cast) : undefined;
    }
    if (spell) return tryOut(state, { type: "cast", spell: spell.id, at });
    const fighter = this.#fighterAt(at);
    if (!squad) return undefined;
    if (!fighter) return tryOut(state, { type: "move", squad: squad.id, to: at });
    return isMob(fighter) ? previewAttack(state, squad, fighter.tile) : undefined;
  }
}
