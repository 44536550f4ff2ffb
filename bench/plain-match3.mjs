// The speed baseline: match-3 on nested arrays, written the plain way.
// 8×8, six colours, no arrows or obstacles. Each move lists every legal swap, plays one at random and cascades.

const SIZE = 8;
const COLOURS = 6;

/** A xorshift generator's state, as plain data. */
export function createPlainRandom() {
  return { state: 7 };
}

export function below(random, limit) {
  let state = random.state;
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  random.state = state;
  return ((state >>> 8) * limit) >>> 24;
}

/** `board[x][y]`, with y = 0 at the bottom. */
export function deal(random) {
  const board = [];
  for (let x = 0; x < SIZE; x++) {
    const column = [];
    board.push(column);
    while (column.length < SIZE) {
      const y = column.length;
      const colour = below(random, COLOURS);
      const inColumn = y > 1 && column[y - 1] === colour && column[y - 2] === colour;
      const inRow = x > 1 && board[x - 1][y] === colour && board[x - 2][y] === colour;
      if (!inColumn && !inRow) column.push(colour);
    }
  }
  return board;
}

function swap(board, [x1, y1, x2, y2]) {
  const first = board[x1][y1];
  board[x1][y1] = board[x2][y2];
  board[x2][y2] = first;
}

function matchesAt(board, x, y) {
  const colour = board[x][y];
  let across = 1;
  let down = 1;
  for (let i = x - 1; i >= 0 && board[i][y] === colour; i--) across++;
  for (let i = x + 1; i < SIZE && board[i][y] === colour; i++) across++;
  for (let i = y - 1; i >= 0 && board[x][i] === colour; i--) down++;
  for (let i = y + 1; i < SIZE && board[x][i] === colour; i++) down++;
  return across > 2 || down > 2;
}

export function legalSwaps(board) {
  const swaps = [];
  for (const [dx, dy] of [
    [0, 1],
    [1, 0],
  ]) {
    for (let x = 0; x < SIZE - dx; x++) {
      for (let y = 0; y < SIZE - dy; y++) {
        const move = [x, y, x + dx, y + dy];
        swap(board, move);
        if (matchesAt(board, x, y) || matchesAt(board, x + dx, y + dy)) swaps.push(move);
        swap(board, move);
      }
    }
  }
  return swaps;
}

function cascade(board, random) {
  for (;;) {
    const matched = new Set();
    for (let x = 0; x < SIZE; x++) {
      for (let y = 0; y < SIZE; y++) {
        const colour = board[x][y];
        const cell = x * SIZE + y;
        if (y < SIZE - 2 && board[x][y + 1] === colour && board[x][y + 2] === colour) {
          matched
            .add(cell)
            .add(cell + 1)
            .add(cell + 2);
        }
        if (x < SIZE - 2 && board[x + 1][y] === colour && board[x + 2][y] === colour) {
          matched
            .add(cell)
            .add(cell + SIZE)
            .add(cell + 2 * SIZE);
        }
      }
    }
    if (matched.size === 0) return;
    for (const cell of [...matched].sort((a, b) => b - a)) {
      const column = board[Math.floor(cell / SIZE)];
      column.splice(cell % SIZE, 1);
      column.push(below(random, COLOURS));
    }
  }
}

export function playSwap(board, move, random) {
  swap(board, move);
  cascade(board, random);
}

export function playPlainMoves(moves) {
  const random = createPlainRandom();
  let board = deal(random);
  for (let played = 0; played < moves; ) {
    const swaps = legalSwaps(board);
    if (swaps.length === 0) {
      board = deal(random);
      continue;
    }
    playSwap(board, swaps[below(random, swaps.length)], random);
    played++;
  }
}

export function plainMovesPerSecond(moves = 200_000) {
  playPlainMoves(moves / 4); // warm up
  const started = performance.now();
  playPlainMoves(moves);
  return (moves / (performance.now() - started)) * 1000;
}
