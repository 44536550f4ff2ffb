import { useLayoutEffect } from "preact/hooks";
import { AfterFrame } from "../../kit/after-frame.tsx";
import { useMapContext } from "../controls/context.ts";
import type { MapDialog } from "../controls/view.ts";

function Opening({ dialog }: { dialog: MapDialog }) {
  const { view } = useMapContext();
  useLayoutEffect(() => view.open(dialog), []);
  return null;
}

/** Opens the next dialog in line, once no other is open and the map under it has been drawn. */
export function NextDialog() {
  const { view } = useMapContext();
  const [next] = view.queued.value;
  if (!next || view.dialog.value) return null;
  return (
    <AfterFrame key={next}>
      <Opening dialog={next} />
    </AfterFrame>
  );
}
