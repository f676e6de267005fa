// baseline.cpp in JavaScript, with no events and no checks of its input: about the least that Node can take.
const [count, ...numbers] = require('node:fs').readFileSync(0, 'utf8').split(/\s+/).map(Number);
const [green, blue] = [0, 1].map(() => Array.from({ length: 6 }, () => [0, 0, 0, 0]));
let score = 0;

function removeRow(board, row) {
  board.splice(row, 1);
  board.unshift([0, 0, 0, 0]);
}

function put(board, height, left, right) {
  let row = 1;
  while (row < 5 && !board[row + 1][left] && !board[row + 1][right]) row++;
  board[row][left] = board[row - height + 1][right] = 1;
  for (row = 2; row < 6; row++) {
    if (board[row].includes(0)) continue;
    removeRow(board, row);
    score++;
  }
  while (board[1].includes(1)) removeRow(board, 5);
}

for (let at = 0; at < 3 * count; at += 3) {
  const t = numbers[at];
  put(green, t === 3 ? 2 : 1, numbers[at + 2], numbers[at + 2] + (t === 2 ? 1 : 0));
  put(blue, t === 2 ? 2 : 1, numbers[at + 1], numbers[at + 1] + (t === 3 ? 1 : 0));
}
console.log(`${score}\n${[green, blue].flat(2).reduce((sum, cell) => sum + cell)}`);
