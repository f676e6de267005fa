// A first Tetris for the browser, which knows nothing of Mino. It plays well, and has two bugs: see docs/probe.md.
/* global document */
const [WIDTH, HEIGHT, CELL] = [10, 20, 20];
const SHAPES = [
  '..../XXXX/..../....',
  'X../XXX/...',
  '..X/XXX/...',
  'XX/XX',
  '.XX/XX./...',
  '.X./XXX/...',
  'XX./.XX/...',
];
const POINTS = { 1: 100, 2: 300, 3: 500 };

let field, piece, score, isOver;

const emptyRow = () => Array(WIDTH).fill(false);
const cellsOf = ({ box, x, y }) =>
  box.flatMap((row, dy) => row.flatMap((isTile, dx) => (isTile ? [[x + dx, y + dy]] : [])));
const isInside = (at) => cellsOf(at).every(([x, y]) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT);
const fits = (at) => isInside(at) && cellsOf(at).every(([x, y]) => !field[y][x]);

function randomShape() {
  return SHAPES[Math.floor(Math.random() * SHAPES.length)];
}

function spawn() {
  const rows = randomShape().split('/');
  const box = rows.map((row) => [...row].map((cell) => cell === 'X'));
  piece = { box, x: Math.floor((WIDTH - box.length) / 2), y: 0 };
  isOver = !fits(piece);
}

function newGame() {
  field = Array.from({ length: HEIGHT }, emptyRow);
  score = 0;
  spawn();
}

function move(dx, dy) {
  const next = { ...piece, x: piece.x + dx, y: piece.y + dy };
  if (fits(next)) piece = next;
  return piece === next;
}

function turn(isClockwise) {
  const last = piece.box.length - 1;
  const old = piece.box;
  const box = old.map((row, y) =>
    row.map((_, x) => {
      return isClockwise ? old[last - x][y] : old[x][last - y];
    }),
  );
  const at = (dx) => ({ ...piece, box, x: piece.x + dx });
  if (fits(at(0))) piece = at(0);
  else if (!isInside(at(0))) {
    // At a wall, kick away from it.
    piece = [1, -1, 2, -2].map(at).find(isInside) ?? piece;
  }
}

function lock() {
  for (const [x, y] of cellsOf(piece)) field[y][x] = true;
  field = field.filter((row) => row.includes(false));
  score += POINTS[HEIGHT - field.length] ?? 0;
  while (field.length < HEIGHT) field.unshift(emptyRow());
  spawn();
}

const ACTIONS = {
  ArrowLeft: () => move(-1, 0),
  ArrowRight: () => move(1, 0),
  ArrowDown: () => move(0, 1) || lock(),
  ArrowUp: () => turn(true),
  z: () => turn(false),
  ' '() {
    while (move(0, 1));
    lock();
  },
};

function draw() {
  const pen = document.getElementById('field').getContext('2d');
  pen.clearRect(0, 0, WIDTH * CELL, HEIGHT * CELL);
  pen.fillStyle = '#4cc';
  for (const [x, y] of [...cellsOf({ box: field, x: 0, y: 0 }), ...cellsOf(piece)])
    pen.fillRect(x * CELL, y * CELL, CELL - 1, CELL - 1);
  document.getElementById('status').textContent = isOver ? `Game over: ${score}` : score;
}

function act(key) {
  if (!isOver) ACTIONS[key]?.();
  draw();
}

document.addEventListener('keydown', ({ key }) => act(key));
setInterval(() => act('ArrowDown'), 500);
newGame();
