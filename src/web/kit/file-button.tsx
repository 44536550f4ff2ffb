import type { ComponentChildren } from "preact";

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  /** Picks a folder with all that is in it. */
  folder?: boolean;
  onPick: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, folder = false, onPick, children }: FileButtonProps) {
  return (
    <label class="button">
      {children}
      <input
        ref={(input) => void input?.toggleAttribute("webkitdirectory", folder)}
        class="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const [first, ...rest] = input.files ?? [];
          if (first) onPick([first, ...rest]);
          // Otherwise picking the same file again would be no change.
          input.value = "";
        }}
      />
    </label>
  );
}
