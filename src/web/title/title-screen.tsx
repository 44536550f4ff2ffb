import "./title.css";
import anvil from "virtual:icon/anvil";
import gems from "virtual:icon/cut-diamond";
import banner from "virtual:icon/knight-banner";
import sunrise from "virtual:icon/sunrise";
import vine from "virtual:icon/thorny-vine";
import map from "virtual:icon/treasure-map";
import { useEffect, useState } from "preact/hooks";
import { PALETTE } from "../../core/palette.ts";
import { dailyRun } from "../../history/record/book.ts";
import { dailyDateOf, dailyIsland, dateOf } from "../../history/record/daily.ts";
import { removeDroppedPack } from "../app/dropped-pack.ts";
import { lazy } from "../app/lazy.tsx";
import { pageMark } from "../app/marks.ts";
import type { Shell } from "../app/shell.ts";
import { Button } from "../kit/button.tsx";
import { Emblem, Icon } from "../kit/icon.tsx";
import { nameOfSave, progressOfSave } from "../menus/describe-save.ts";
import { describeRun } from "../records/words.ts";
import type { Listed } from "../storage/saves.ts";
import { originOf } from "../storage/slots.ts";

const Island = lazy(async () => (await import("./island.tsx")).Island);

interface MenuEntryProps {
  name: string;
  blurb: string;
  icon: string;
  colour: string;
  /** The blurb changes, so it is shown even where there is little room. */
  news?: boolean;
  onPress: () => void;
}

function MenuEntry({ name, blurb, icon, colour, news, onPress }: MenuEntryProps) {
  return (
    <Button class={news ? "title-way news" : "title-way"} onPress={onPress}>
      <Emblem colour={colour} size={46} icon={icon} />
      <span class="grow">
        <span class="title-way-name">{name}</span> <span class="muted">{blurb}</span>
      </span>
    </Button>
  );
}

function canContinue({ slot, opened }: Listed): boolean {
  return !opened.refused && !opened.value.outcome && originOf(slot) !== "workshop";
}

function Continue({ shell, latest }: { shell: Shell; latest: Listed | undefined }) {
  if (!latest || latest.opened.refused) return null;
  const save = latest.opened.value;
  return (
    <Button class="primary title-continue" onPress={() => void shell.resume(latest.slot)}>
      Continue{" "}
      <span>
        {nameOfSave(save)} · {progressOfSave(save)}
      </span>
    </Button>
  );
}

function Daily({ shell, games = [] }: { shell: Shell; games: Listed[] | undefined }) {
  const { pack } = shell.content.value;
  const run = dailyRun(shell.records.book(pack), dateOf(new Date()));
  const tryUnderWay = (date: string) =>
    games.find(
      (game) =>
        canContinue(game) &&
        !game.opened.refused &&
        game.opened.value.content === pack.hash &&
        dailyDateOf(game.opened.value, pack) === date,
    );
  function play(): void {
    // The day may have turned since the title was drawn.
    const today = dateOf(new Date());
    const { seed, options } = dailyIsland(pack, today);
    const begun = tryUnderWay(today);
    if (begun) void shell.resume(begun.slot);
    else shell.play({ kind: "campaign", options }, { origin: "title", seed });
  }
  const unfinished = tryUnderWay(dateOf(new Date()))
    ? "Go on with today's island"
    : "The same for everyone, and new each day";
  return (
    <MenuEntry
      name="Daily island"
      blurb={run ? `Today: ${describeRun(run)}` : unfinished}
      icon={sunrise}
      news
      colour={PALETTE.cyan}
      onPress={play}
    />
  );
}

export function TitleScreen({ shell }: { shell: Shell }) {
  const [games, setGames] = useState<Listed[]>();
  useEffect(() => void shell.saves.list().then(setGames), [shell.overlay.value]);
  useEffect(() => void shell.records.follow(shell.content.value.pack), [shell.content.value]);
  return (
    <div class="screen title">
      <Island />
      {/* Hidden until it is known whether there is a game to continue, so that no button moves. */}
      <div class="title-column stack" style={{ visibility: games ? undefined : "hidden" }}>
        <div class="title-name">
          <Icon outline={vine} size={72} colour={PALETTE.spreader} />
          <h1>Encroach</h1>
          <p>{pageMark("files") ? document.title : "Every turn you wait, it spreads."}</p>
        </div>
        <nav class="panel crowned stack title-menu" aria-label="Play">
          <Continue shell={shell} latest={games?.find(canContinue)} />
          <MenuEntry
            name="New campaign"
            blurb="Hold an island against what creeps over it"
            icon={map}
            colour={PALETTE.player}
            onPress={() => shell.open("new campaign")}
          />
          <Daily shell={shell} games={games} />
          <MenuEntry
            name="Puzzle trail"
            blurb="Match gems and root out the spreaders"
            icon={gems}
            colour={PALETTE.spreader}
            onPress={() => shell.go("trail")}
          />
          <MenuEntry
            name="Siege"
            blurb="Three squads, one banner, wave after wave"
            icon={banner}
            colour={PALETTE.foe}
            onPress={() => shell.open("new siege")}
          />
          <MenuEntry
            name="Workshop"
            blurb="Make your own, and let bots measure it"
            icon={anvil}
            colour={PALETTE.mana}
            onPress={() => shell.go("workshop")}
          />
          <div class="title-more">
            <Button class="small" onPress={() => shell.go("records")}>
              Records
            </Button>
            <Button class="small" onPress={() => shell.open("saves")}>
              Saved games
            </Button>
            <Button class="small" onPress={() => shell.open("guide")}>
              Guide
            </Button>
            <Button class="small" onPress={() => shell.open("settings")}>
              Settings
            </Button>
          </div>
          {shell.droppedPack.value !== undefined && (
            <div class="row">
              <p class="muted grow" style={{ overflowWrap: "anywhere" }}>
                {shell.content.value === shell.baseContent ? "Cannot use" : "New games use"}{" "}
                <b>{shell.droppedPack.value}</b>
              </p>
              <Button class="small" onPress={() => void removeDroppedPack(shell)}>
                Remove
              </Button>
            </div>
          )}
        </nav>
      </div>
    </div>
  );
}
