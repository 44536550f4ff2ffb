import { batch, computed, signal } from "@preact/signals";
import { type Diagnostic, formatDiagnostic, isError } from "../../content/diagnostic.ts";
import { loadPack } from "../../content/load-pack.ts";
import type { Pack } from "../../content/pack.ts";
import { required } from "../../core/required.ts";
import type { Replay } from "../../history/replay.ts";
import type { Scenario } from "../../history/scenario.ts";
import { keepOffline } from "../export/offline.ts";
import { Back } from "../kit/back.ts";
import { browserDatabase } from "../storage/database.ts";
import { dropJournal, journalOnLeaving, readJournal } from "../storage/journal.ts";
import { Records } from "../storage/records.ts";
import { Saves } from "../storage/saves.ts";
import type { Slot } from "../storage/slots.ts";
import { Store } from "../storage/store.ts";
import { claimTab } from "../storage/tab-lock.ts";
import { bundledBaseFiles } from "./base-files.ts";
import type { App, Content, Overlay, Place, PlayOptions } from "./context.ts";
import { restoreDroppedPack } from "./dropped-pack.ts";
import { openExportedPack } from "./exported-pack.ts";
import { followContent, openFirstView } from "./follow-server.ts";
import { Messages, type Question } from "./messages.ts";
import { openPastedLinks } from "./pasted-links.ts";
import { servesPack } from "./served.ts";
import { storedSettings } from "./settings.ts";
import { playSound, type Sound } from "./sounds.ts";
import { addressOf, isOfPlace, parseAddress, type View } from "./view.ts";

/** The page around the screens: which one is on show, and the services that they share. */
export class Shell implements App {
  readonly baseFiles = bundledBaseFiles();
  /** What is played when no other pack is: the base pack, or an exported game's. */
  baseContent: Content = {
    pack: required(loadPack(this.baseFiles).pack, "base pack"),
    files: new Map(),
  };
  readonly content = signal(this.baseContent);
  /** The name of the zip that this browser keeps for new games. */
  readonly droppedPack = signal<string | undefined>(undefined);
  readonly settings = storedSettings();
  readonly calm = computed(() => this.settings.value.reducedMotion);
  readonly debug = new URLSearchParams(location.search).has("debug");
  readonly view = signal<View>({ kind: "loading" });
  readonly overlay = signal<Overlay | undefined>(undefined);
  readonly messages = new Messages();
  /** Why the browser is not keeping what is played, while it is not. */
  readonly storeFault = signal<string | undefined>(undefined);
  /** Of the served pack's files as they were last saved. */
  readonly servedDiagnostics = signal<readonly Diagnostic[]>([]);
  readonly store = new Store(browserDatabase(), {
    warn: (title, message) => this.messages.warn(title, message),
    fault: (reason) => {
      this.storeFault.value = reason;
    },
    overtaken: () => this.#yieldToOtherTab(),
  });
  readonly saves = new Saves(this.store);
  readonly records = new Records(this.store);
  readonly back = new Back();

  async start(): Promise<void> {
    if (!(await claimTab(() => this.#yieldToOtherTab()))) return this.#yieldToOtherTab();
    if (await this.store.open(readJournal())) dropJournal();
    journalOnLeaving(
      () => this.store.journal(),
      () => this.storeFault.value !== undefined && this.store.unsavedKeys().length > 0,
    );
    await Promise.all([
      this.saves.cleanUp(),
      this.records.open(),
      servesPack() ? followContent(this) : openExportedPack(this).then(() => restoreDroppedPack(this)),
    ]);
    // Back never leads into a game that was left, whose result might have to be answered again.
    this.back.listen({ follow: () => void this.followAddress(), skips: (fragment) => !isOfPlace(fragment) });
    openPastedLinks(this);
    await openFirstView(this);
    keepOffline();
  }

  async followAddress(): Promise<void> {
    const address = parseAddress(location.hash);
    if ("link" in address) {
      // The link leaves the address at once, so that a reload does not open it again.
      this.show(this.view.value.kind === "loading" ? { kind: "title" } : this.view.value, "replace");
      return this.openLink(address.link);
    }
    if ("slot" in address && (await this.resume(address.slot))) return;
    this.show({ kind: "place" in address ? address.place : "title" }, "replace");
  }

  openLink(packed: string): void {
    if (this.view.value.kind !== "elsewhere")
      this.attempt(async () => (await import("../links/open-link.ts")).openLink(this, packed));
  }

  go(place: Place): void {
    this.show({ kind: place });
  }

  play(scenario: Scenario, options: PlayOptions): void {
    this.attempt(async () => (await import("./games.ts")).playGame(this, scenario, options));
  }

  /** Says whether there was a game in the slot that could be opened. */
  async resume(slot: Slot): Promise<boolean> {
    const kept = await this.saves.open(slot);
    if (kept?.refused)
      this.messages.warn("This game cannot be opened", kept.message, "It has been left as it is.");
    if (!kept || kept.refused) return false;
    (await import("./games.ts")).showGame(this, slot, kept.value.save, this.withPictures(kept.value.pack));
    return true;
  }

  watch(replay: Replay, options?: Partial<PlayOptions>): void {
    this.attempt(async () => (await import("./games.ts")).watchReplay(this, replay, options));
  }

  /** For work whose code is fetched when it is first needed, which fails without a connection. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((cause) =>
      this.messages.warn("That could not be opened", String(cause), "Reload the page and try again."),
    );
  }

  /** Saves and replays carry rules but no pictures, so those are looked up in the page's own pack. */
  withPictures(pack: Pack): Content {
    return { ...this.content.value, pack };
  }

  open(overlay: Overlay | undefined): void {
    this.overlay.value = overlay;
  }

  announce(text: string): void {
    this.messages.announce(text);
  }

  notify(text: string): void {
    this.messages.show(text, false);
  }

  refuse(text: string): void {
    this.messages.show(text, true);
    this.sound("refuse");
  }

  confirm(question: Question | undefined): void {
    this.messages.question.value = question;
  }

  reportErrors(title: string, diagnostics: readonly Diagnostic[]): void {
    this.messages.warn(title, ...diagnostics.filter(isError).map(formatDiagnostic));
  }

  sound(sound: Sound): void {
    void playSound(sound, this.settings.peek());
  }

  #yieldToOtherTab(): void {
    this.store.close();
    this.open(undefined);
    this.confirm(undefined);
    this.view.value = { kind: "elsewhere" };
  }

  show(view: View, entry: "push" | "replace" = "push"): void {
    if (this.view.value.kind === "elsewhere") return;
    this.back.setAddress(addressOf(view), entry);
    batch(() => {
      this.view.value = view;
      this.overlay.value = undefined;
      this.confirm(undefined);
    });
  }
}
