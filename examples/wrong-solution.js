// A solution of Baekjoon 20061 that passes every sample, and is wrong. See docs/stress.md.
const [, ...drops] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const emptyRow = () => [0, 0, 0, 0];
const green = Array.from({ length: 6 }, emptyRow);
const blue = Array.from({ length: 6 }, emptyRow);
let score = 0;

function remove(board, row) {
  board.splice(row, 1);
  board.unshift(emptyRow());
}

function put(board, height, left, right) {
  let row = 1;
  while (row < 5 && !board[row + 1][left] && !board[row + 1][right]) row++;
  board[row][left] = board[row - height + 1][right] = 1;
  for (row = 5; row > 1; row--) {
    if (!board[row].every(Boolean)) continue;
    remove(board, row);
    score++;
  }
  while (board[1].some(Boolean)) remove(board, 5);
}

for (const drop of drops) {
  const [t, x, y] = drop.split(' ').map(Number);
  put(green, t === 3 ? 2 : 1, y, y + (t === 2));
  put(blue, t === 2 ? 2 : 1, x, x + (t === 3));
}
console.log(score);
console.log([green, blue].flat(2).filter(Boolean).length);
