import { ladderDifficulty } from "../../campaign/ladder.ts";
import type { Pack } from "../../content/pack.ts";
import type { Book } from "../../history/record/format.ts";

const STANDINGS = { won: "Won", open: "Open", shut: "Not open yet" };

export function LadderList({ book, pack }: { book: Book; pack: Pack }) {
  const { steps } = pack.ladder;
  if (steps.length === 0) return <p class="muted">This pack has no ladder.</p>;
  return (
    <>
      <p class="muted">
        Free an island on {ladderDifficulty(pack)} to open the first step, and on each step to open the next.
        Hardships add up.
      </p>
      <ol class="records-ladder">
        {steps.map(({ name, description }, index) => {
          const step = index + 1;
          const standing = step < book.ladder ? "won" : step === book.ladder ? "open" : "shut";
          return (
            <li key={step} class={standing}>
              <span class="badge">{step}</span>
              <div class="grow">
                <h3 class="row">
                  {name}{" "}
                  <span class={standing === "open" ? "records-tag daily" : "unseen"}>
                    {STANDINGS[standing]}
                  </span>
                </h3>
                <p class="muted">{description}</p>
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
