const GEMS = ".puzzle-board canvas + canvas";
const LEVEL = {
  max_moves: 9,
  target_score: 9000,
  layout: ["1 1 2 S", "3 4 1 5", "5 6 3 2", "2 3 4 H2"],
};

/** Each part begins on the title screen, and is played with the mouse at normal speed. */
const MODES = {
  async puzzle({ drop, press, sees, seesDrawn, reload }) {
    await drop("level.json", JSON.stringify(LEVEL));
    await seesDrawn(GEMS);
    await press("Row 1, column 3:");
    await press("Row 2, column 3:");
    await sees(".puzzle-moves", "1 of 9 used");
    await reload();
    await sees(".puzzle-moves", "1 of 9 used");
  },

  async trail({ press, sees, seesDrawn, back }) {
    await press("Puzzle trail");
    await press("Play", ".primary");
    await sees(".puzzle-moves", "0 of");
    await seesDrawn(GEMS);
    await back();
    await sees("main h1", "Puzzle trail");
  },

  async battle({ press, sees, seesDrawn }) {
    await press("Siege");
    await press("To arms");
    await seesDrawn(".battle-pieces");
    await press("", '[data-landmark="end-round"]');
    await sees("main h1", "Wave 1");
    await press("Auto");
    await press("The whole siege");
    await sees("dialog", "Play again");
  },

  async campaign({ press, sees, seesNo, seesDrawn, reload, back }) {
    await press("New campaign");
    await press("Begin");
    await sees("main h1", "Turn 1");
    await seesDrawn('[data-landmark="map"] canvas');
    await press("", '[data-landmark="end-turn"]');
    await sees("main h1", "Turn 2");
    await reload();
    await sees("main h1", "Turn 2");
    await press("Menu");
    await sees("dialog", "Resume");
    await back();
    await seesNo("dialog");
    await sees("main h1", "Turn 2");
  },

  async "workshop, and its link"({ press, sees, evaluate, goto }) {
    await press("Workshop");
    await sees('[aria-label="Win rate"][aria-busy="false"] strong', "%");
    await press("Share this level");
    await press("Copy the link");
    await sees('[role="log"]', "The link is copied.");
    await goto(await evaluate(() => document.querySelector("dialog input").value));
    await sees("main", "From a link");
  },
};

async function watch({ drop, sees, press, evaluate }, { text, actions, ending }) {
  await drop("replay.json", text);
  // The viewer offers only the actions whose hashes it has reproduced.
  await sees('[aria-label="Replay"]', ` of ${actions}`);
  await evaluate(() => {
    const slider = document.querySelector('[aria-label="Position in the replay"]');
    slider.value = slider.max;
    slider.dispatchEvent(new Event("input"));
  });
  await sees('[aria-label="Replay"]', ending);
  await press("Leave replay");
}

/** The parts by name. */
export function tour(replays) {
  return [
    ...Object.entries(MODES),
    ...replays.map((replay) => [
      `Node's ${replay.kind} replay of ${replay.actions} actions`,
      (player) => watch(player, replay),
    ]),
  ];
}
