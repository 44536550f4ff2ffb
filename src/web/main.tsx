import "./app/without-eval.ts";
import "./kit/theme.css";
import "./kit/panel.css";
import "./kit/button.css";
import "./kit/dialog.css";
import "./kit/top-bar.css";
import { render } from "preact";
import { openDroppedFiles } from "./app/dropped-files.ts";
import { Page } from "./app/page.tsx";
import { Shell } from "./app/shell.ts";
import { resumeAudioOnGestures } from "./app/sounds.ts";
import { takeOnePressPerGesture } from "./kit/one-gesture.ts";

takeOnePressPerGesture();
resumeAudioOnGestures();
const shell = new Shell();
openDroppedFiles(shell);
render(<Page shell={shell} />, document.body);
// A canvas does not wait for fonts, and what it draws is cached.
const fonts = Promise.allSettled(
  ["700 1em Cinzel", "800 1em Atkinson"].map((font) => document.fonts.load(font)),
);
// Not awaited here: a saved game loads files that import this one, and would wait for it for ever.
void fonts.then(() => shell.start());
