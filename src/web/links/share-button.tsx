import share from "virtual:icon/share";
import { useRef, useState } from "preact/hooks";
import { type Link, packLink } from "../../history/link/format.ts";
import { useApp } from "../app/context.ts";
import { LINK } from "../app/view.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";

const ABOUT = {
  level:
    "Whoever opens this link plays the level as it is now. It holds the level and its spreaders, but no pictures.",
  campaign:
    "Whoever opens this link gets the same island and commanders, whatever they have earned. It holds no pack, so they need the same one.",
};

/** A file has no host name. */
const OWN_COMPUTER = /^(|localhost|127\.[\d.]+|\[::1\])$/;

interface Shared {
  readonly kind: Link["kind"];
  readonly address: string;
}

function ShareDialog({ title, kind, address, onClose }: Shared & { title: string; onClose: () => void }) {
  const app = useApp();
  const field = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    field.current?.focus();
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // Plain http has no clipboard, and a frame on another site is refused it. Both may still copy a selection.
      if (!document.execCommand("copy")) return app.refuse("The link is selected: copy it from there.");
    }
    app.notify("The link is copied.");
  }
  return (
    <Dialog title={title} width={480} onClose={onClose}>
      <p>{ABOUT[kind]}</p>
      <input
        ref={field}
        aria-label="Link"
        readOnly
        value={address}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      {OWN_COMPUTER.test(location.hostname) && (
        <p class="muted">
          This address is on your own computer. Others open their own game, and paste it onto the page.
        </p>
      )}
      <Button class="primary" onPress={() => void copy()}>
        Copy the link
      </Button>
    </Dialog>
  );
}

interface ShareButtonProps {
  label: string;
  /** Gives the link, or why there is none. */
  link: () => Link | string;
  class?: string;
}

export function ShareButton({ label, link, ...look }: ShareButtonProps) {
  const app = useApp();
  const [shared, setShared] = useState<Shared>();
  function open() {
    const made = link();
    if (typeof made === "string") return app.refuse(made);
    const packed = packLink(made);
    if (packed.refused) return app.refuse(packed.message);
    // Without the query, whose `seed` and `debug` are the sender's own.
    const [page] = location.href.split(/[?#]/);
    setShared({ kind: made.kind, address: page + LINK + packed.value });
  }
  return (
    <>
      <Button {...look} icon={share} label={label} onPress={open} />
      {shared && <ShareDialog title={label} {...shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
