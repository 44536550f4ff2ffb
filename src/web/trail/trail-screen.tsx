import { TopBar } from "../kit/top-bar.tsx";

export function TrailScreen() {
  return (
    <div class="screen">
      <TopBar title="Puzzle trail" />
    </div>
  );
}
