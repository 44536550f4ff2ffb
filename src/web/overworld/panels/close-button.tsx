import { Button } from "../../kit/button.tsx";

const CROSS = "M40 96l56-56 160 160L416 40l56 56-160 160 160 160-56 56-160-160L96 472l-56-56 160-160z";

export function CloseButton({ label, onPress }: { label: string; onPress: () => void }) {
  return <Button class="bare map-close" icon={CROSS} label={label} onPress={onPress} />;
}
