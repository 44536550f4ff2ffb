import type { ComponentChildren } from "preact";

interface FileButtonProps {
  accept: string;
  onPick: (file: File) => void;
  class?: string;
  children: ComponentChildren;
}

export function FileButton({ accept, onPick, children, ...rest }: FileButtonProps) {
  return (
    <label class={`button ${rest.class ?? ""}`}>
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onPick(file);
          // Otherwise picking the same file again would be no change.
          input.value = "";
        }}
      />
    </label>
  );
}
