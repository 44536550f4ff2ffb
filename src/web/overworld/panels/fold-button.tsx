import { Button } from "../../kit/button.tsx";

const CHEVRON = "M256 120l216 216-64 64-152-152-152 152-64-64z";

/** Only phones show it: elsewhere a panel has room for all that it holds. */
export function FoldButton({ label, onPress }: { label: string; onPress: () => void }) {
  return <Button class="bare map-fold" icon={CHEVRON} label={label} onPress={onPress} />;
}
