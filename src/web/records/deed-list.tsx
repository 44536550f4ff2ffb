import "./deeds.css";
import medal from "virtual:icon/ribbon-medal";
import type { Deed } from "../../campaign/deeds/deeds-file.ts";
import { prizesOf } from "../../campaign/deeds/earned.ts";
import type { Pack } from "../../content/pack.ts";
import { PALETTE } from "../../core/palette.ts";
import type { Book } from "../../history/record/format.ts";
import { Emblem } from "../kit/icon.tsx";
import { formatDay } from "./words.ts";

/** `date` is when it was done, if it has been. */
export function DeedCard({ deed, date, pack }: { deed: Deed; date: string | undefined; pack: Pack }) {
  return (
    <li class={`card row deed ${date ? "done" : ""}`}>
      <Emblem colour={date ? PALETTE.gold : PALETTE.line} size={44} icon={medal} />
      <div class="grow">
        <div class="row wrap between">
          <h3>{deed.name}</h3>
          <span class={date ? "muted" : "unseen"}>{date ? formatDay(date) : "Not done yet"}</span>
        </div>
        <p class="muted">{deed.description}</p>
        {prizesOf(pack, deed).map(({ kind, id, name, description }) => (
          <p key={id} class="deed-prize" title={description}>
            {date ? "Opened" : "Opens"} the {kind} <b>{name}</b>
          </p>
        ))}
      </div>
    </li>
  );
}

export function DeedList({ book, pack }: { book: Book; pack: Pack }) {
  if (pack.deeds.length === 0) return <p class="muted">This pack has no deeds.</p>;
  return (
    <ul class="stack">
      {pack.deeds.map((deed) => (
        <DeedCard
          key={deed.id}
          deed={deed}
          date={book.deeds.find(({ id }) => id === deed.id)?.date}
          pack={pack}
        />
      ))}
    </ul>
  );
}
