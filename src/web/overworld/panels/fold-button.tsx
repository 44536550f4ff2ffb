import { Button } from "../../kit/button.tsx";
import { useBack } from "../../kit/use-back.ts";

const CHEVRON = "M256 120l216 216-64 64-152-152-152 152-64-64z";

interface FoldButtonProps {
  label: string;
  unfolded: boolean;
  onPress: () => void;
}

/** Only phones show it: elsewhere a panel has room for all that it holds. */
export function FoldButton({ label, unfolded, onPress }: FoldButtonProps) {
  useBack(unfolded, onPress);
  return <Button class="bare map-fold" icon={CHEVRON} label={label} onPress={onPress} />;
}
