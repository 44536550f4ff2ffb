import type { ComponentChildren } from "preact";

/** A panel for reading only, which scrolls when its list is long. */
export function ScrollPanel({
  title,
  busy,
  children,
}: {
  title: string;
  busy: boolean;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control inside, the keyboard could not scroll it.
    <section class="panel stack workshop-scroll" aria-label={title} aria-busy={busy} tabIndex={0}>
      <h2 class="heading">{title}</h2>
      {children}
    </section>
  );
}
