import cog from "virtual:icon/cog";
import book from "virtual:icon/open-book";
import vine from "virtual:icon/thorny-vine";
import type { ComponentChildren } from "preact";
import { PALETTE } from "../../core/palette.ts";
import { useApp } from "../app/context.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

interface TopBarProps {
  title: ComponentChildren;
  start?: ComponentChildren;
  end?: ComponentChildren;
}

export function TopBar({ title, start, end }: TopBarProps) {
  const app = useApp();
  return (
    <div class="top-bar">
      <div class="top-bar-start row">
        <span class="top-bar-logo">
          <Icon outline={vine} size={28} colour={PALETTE.spreader} />
        </span>
        <div class="top-bar-room row">
          <div class="row">{start}</div>
          <span class="top-bar-name">Encroach</span>
        </div>
      </div>
      <h1 class="top-bar-title">{title}</h1>
      <div class="top-bar-end row">
        {end}
        <Button class="bare" icon={book} label="Guide" landmark="guide" onPress={() => app.open("guide")} />
        <Button class="bare" icon={cog} label="Menu" onPress={() => app.open("menu")} />
      </div>
    </div>
  );
}
