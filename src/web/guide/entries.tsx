import type { ComponentChildren } from "preact";

export interface Entry {
  readonly name: string;
  readonly picture?: ComponentChildren;
  /** Empty lines are left out. */
  readonly lines: readonly (string | false | undefined)[];
}

export function Topic({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      <h3 class="heading">{title}</h3>
      {children}
    </>
  );
}

export function Entries({ entries }: { entries: readonly Entry[] }) {
  return (
    <ul class="guide-entries">
      {entries.map(({ name, picture, lines }, index) => (
        <li key={index} class="card row">
          {picture}
          <div class="grow">
            <b>{name}</b>
            {lines.filter(Boolean).map((line, place) => (
              <p key={place} class="muted">
                {line}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
