import { Button } from "./button.tsx";

const CROSS = "M131 96L256 221L381 96L416 131L291 256L416 381L381 416L256 291L131 416L96 381L221 256L96 131z";

export function CloseButton(props: { label: string; onPress: () => void; class?: string }) {
  return <Button {...props} class={`bare ${props.class ?? ""}`} icon={CROSS} />;
}
