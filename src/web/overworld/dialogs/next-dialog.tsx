import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AfterFrame } from "../../kit/after-frame.tsx";
import { useMapContext } from "../controls/context.ts";
import type { MapDialog } from "../controls/view.ts";

/** A dialog would hide what End Turn has done to the land, so it waits until the blight has crept. */
export function AfterCreep({ children }: { children: ComponentChildren }) {
  const { view } = useMapContext();
  return <AfterFrame held={view.creeping.value}>{children}</AfterFrame>;
}

function Opening({ dialog }: { dialog: MapDialog }) {
  const { view } = useMapContext();
  useLayoutEffect(() => view.open(dialog), []);
  return null;
}

/** Opens the next dialog in line, once no other is open. */
export function NextDialog() {
  const { view } = useMapContext();
  const [next] = view.queued.value;
  if (!next || view.dialog.value) return null;
  return (
    <AfterCreep key={next}>
      <Opening dialog={next} />
    </AfterCreep>
  );
}
