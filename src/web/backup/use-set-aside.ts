import { useEffect, useState } from "preact/hooks";
import { DRAFT_FORMAT } from "../../history/draft-format.ts";
import { parseStored } from "../../history/stored-format.ts";
import { ZIP_FORMAT } from "../../history/zip-format.ts";
import { SAVES, SET_ASIDE } from "../storage/keys.ts";
import type { Slot } from "../storage/slots.ts";
import type { Store } from "../storage/store.ts";

interface SetAside {
  readonly name: string;
  readonly details: string;
  readonly file: File;
}

function describe(text: string): SetAside | undefined {
  const [draft, zip] = [parseStored(DRAFT_FORMAT, text), parseStored(ZIP_FORMAT, text)];
  const named = (name: string, replaced: string) => ({
    name,
    details: `From a backup. Opening it replaces ${replaced}.`,
    file: new File([text], name),
  });
  if (!draft.refused) return named(`Workshop draft “${draft.value.name}”`, "the draft in the workshop");
  return zip.refused ? undefined : named(`Pack ${zip.value.name}`, "the pack that new games use");
}

/** The draft or pack in a slot, where a backup has put it because the browser had its own. */
export function useSetAside(store: Store, slot: Slot): SetAside | undefined {
  const [found, setFound] = useState<SetAside>();
  useEffect(() => {
    if (slot.startsWith(SET_ASIDE))
      void store.copies(SAVES + slot).then(([text = ""]) => setFound(describe(text)));
  }, [slot]);
  return found;
}
