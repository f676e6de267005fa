import { expect, test } from 'vitest';
import { DrivenGame, probeScreen, type GameDriver, type ScreenGame } from '../../../engine/checks/probe';
import { seededRandom } from '../../../engine/checks/shared';

type Cell = [number, number];
type Rows = boolean[][];

const [WIDTH, HEIGHT] = [10, 16];
const SHAPES = ['0,0 -1,0 1,0 0,1', '0,0 -1,0 1,0 1,1', '0,0 -1,0 1,0 -1,1', '0,0 -1,0 1,0 2,0'];
const emptyRow = () => Array<boolean>(WIDTH).fill(false);
const isFull = (row: boolean[]) => row.every(Boolean);
const refilled = (rows: Rows) => [...Array.from({ length: HEIGHT - rows.length }, emptyRow), ...rows];
const cleared = (rows: Rows) => refilled(rows.filter((row) => !isFull(row)));

/** Ways to clear rows wrongly. Each is planted in the logic, or only in the game's record of what to draw. */
const WRONG_CLEARS = {
  'the rows above stay up': (rows: Rows) => rows.map((row) => (isFull(row) ? emptyRow() : row)),
  'a row above the floor stays full': (rows: Rows) => refilled(rows.filter((row, y) => y < HEIGHT - 1 || !isFull(row))),
};

interface Traits {
  /** Gravity counts frames, so it ticks at every eighth key. */
  readonly countsFrames?: boolean;
  /** Gravity ticks in every frame that has no key. */
  readonly fallsUnlessKey?: boolean;
  /** Gravity ticks in every frame, after the key. */
  readonly fallsAtEachKey?: boolean;
  /** A tick draws the piece, and then lowers it. A key draws it again. */
  readonly drawsBeforeFall?: boolean;
  /** A timer looks at the keys, and a key counts only if the timer saw it up before. */
  readonly pollsKeys?: boolean;
  /** A and D move the piece, and the right arrow rotates it. */
  readonly usesLetters?: boolean;
  /** Each kind of piece has a ghost of its own colour, and every game begins with the same kind. */
  readonly hasGhosts?: boolean;
  /** The floor is drawn, but flickers as a piece nears it. */
  readonly floorFlickers?: boolean;
  /** Gravity is a quarter faster once a piece has locked. */
  readonly speedsUp?: boolean;
  /** Cells that a piece has left get another colour than they started with. */
  readonly leavesTrail?: boolean;
  readonly clear?: (rows: Rows) => Rows;
  readonly drawnClear?: (rows: Rows) => Rows;
  /** The piece is drawn without one of its cells, from a rotation until the next move. */
  readonly flickers?: boolean;
  readonly rotatesIntoStack?: boolean;
}

/** A game with one pixel for each cell, and no variable that Mino can see. */
function gameWith({ clear = cleared, drawnClear = clear, ...traits }: Traits): ScreenGame {
  const { flickers, rotatesIntoStack, countsFrames, leavesTrail, fallsUnlessKey, drawsBeforeFall } = traits;
  const { pollsKeys, usesLetters, hasGhosts, floorFlickers, speedsUp, fallsAtEachKey } = traits;
  let [stack, drawn, visited]: Rows[] = [];
  let [piece, waited, isOver, hasRotated]: [Cell[], number, boolean, boolean] = [[], 0, false, false];
  let [random, kind, wasDown] = [seededRandom(0), -1, false];
  let lastDrawing: Rows = [];
  const move = (cells: Cell[], isAnywhere = false) => {
    const fits = cells.every(([x, y]) => stack[y]?.[x] === false || (isAnywhere && stack[y]?.[x]));
    if (fits) [piece, visited] = [cells, leavesTrail ? withPiece(visited, cells) : visited];
    return fits;
  };
  const spawn = () => {
    kind = hasGhosts && kind === -1 ? 0 : random(SHAPES.length);
    const pairs = SHAPES[kind].split(' ').map((pair) => pair.split(',').map(Number));
    isOver = !move(pairs.map(([x, y]) => [x + 3, y]));
  };
  const withPiece = (rows: Rows, cells = piece) =>
    rows.map((row, y) => row.map((isTile, x) => isTile || cells.some(([i, j]) => i === x && j === y)));
  const ghostOf = (cells: Cell[]): Cell[] =>
    cells.every(([x, y]) => stack[y + 1]?.[x] === false) ? ghostOf(cells.map(([x, y]) => [x, y + 1])) : cells;
  const fall = () => {
    lastDrawing = withPiece(drawn);
    if (move(piece.map(([x, y]) => [x, y + 1]))) return;
    [stack, drawn] = [clear(withPiece(stack)), drawnClear(withPiece(stack))];
    spawn();
  };
  const press = (key: string | undefined) => {
    const [[i, j]] = piece;
    const [left, right, cw] = usesLetters ? ['a', 'd', 'ArrowRight'] : ['ArrowLeft', 'ArrowRight', 'ArrowUp'];
    if (key === left || key === right) move(piece.map(([x, y]) => [key === left ? x - 1 : x + 1, y]));
    hasRotated =
      key === cw &&
      move(
        piece.map(([x, y]) => [i - (y - j), j + (x - i)]),
        rotatesIntoStack,
      );
    if (key === left || key === right || hasRotated) lastDrawing = withPiece(drawn);
  };
  const driver: GameDriver = {
    async restart(seed) {
      [stack, drawn, waited, hasRotated, random] = [refilled([]), refilled([]), 0, false, seededRandom(seed)];
      [visited, lastDrawing, kind, wasDown] = [refilled([]), refilled([]), -1, false];
      spawn();
      return 0;
    },
    async act({ key, frames }, _, { lattice }) {
      if (!isOver && !pollsKeys) press(key);
      for (const [index, ms] of frames.entries()) {
        const isDown = key !== undefined && index === 0;
        if (pollsKeys && ms > 0 && isDown && !wasDown && !isOver) press(key);
        if (ms > 0) wasDown = isDown;
        const speed = speedsUp && stack[HEIGHT - 1].includes(true) ? 1.25 : 1;
        const isWholeTick = fallsAtEachKey || (fallsUnlessKey && !isDown);
        const gameMs = isWholeTick ? 400 : fallsUnlessKey ? 0 : countsFrames ? 50 : ms * speed;
        for (waited += gameMs; waited >= 400 && !isOver; waited -= 400) fall();
      }
      const { x = 0, y = 0, dx = 1, dy = 1, columns = 0, rows = 0 } = lattice ?? {};
      const isFlickering = flickers && hasRotated && piece.some(([, row]) => row > HEIGHT - 4);
      const screen = drawsBeforeFall ? lastDrawing : withPiece(drawn, isFlickering ? piece.slice(1) : piece);
      const [faint, faintColour] = hasGhosts
        ? [withPiece(visited, ghostOf(piece)), 0x40 * (kind + 1) - 1]
        : [visited, 0x404040];
      const colours = Array.from({ length: columns * rows }, (_, at) => {
        const [row, column] = [Math.floor(y + Math.floor(at / columns) * dy), Math.floor(x + (at % columns) * dx)];
        if (floorFlickers && row === HEIGHT && column < WIDTH)
          return piece[0][1] > HEIGHT - 5 && piece[0][0] % 2 ? 0 : 0x808080;
        return screen[row]?.[column] ? 0xffffff : faint[row]?.[column] ? faintColour : 0;
      });
      return { colours, values: [], draws: 0, hasEnded: isOver, sleptMs: 0 };
    },
    layers: async () => [{ layer: 0, x: 0, y: 0, dx: 1, dy: 1, columns: WIDTH + 4, rows: HEIGHT + 4 }],
    variables: async () => [],
  };
  const game = new DrivenGame(driver);
  return {
    read: (seconds) => game.read(seconds),
    answer: (lines) => game.play(lines),
    hasConsequence: (lines) => game.hasConsequence(lines),
    screenshot: async () => undefined,
    warnings: async () => [],
  };
}

const probed = (traits: Traits) =>
  probeScreen('game', gameWith(traits), { seed: 1, timeoutSeconds: 1, budgetSeconds: Infinity, budgetCommands: 6000 });

async function verdictOn(traits: Traits) {
  const { findings } = await probed(traits);
  return [...new Set(findings.filter(({ example }) => example).map(({ grade, id }) => `${grade} ${id}`))];
}

test.for([
  {},
  { leavesTrail: true },
  { countsFrames: true },
  { fallsUnlessKey: true },
  { drawsBeforeFall: true },
  { pollsKeys: true },
  { usesLetters: true },
  { hasGhosts: true },
  { fallsAtEachKey: true },
  { speedsUp: true },
  { floorFlickers: true },
])('a sound game with %o is read, and has no finding', async (traits) => {
  const { screen, findings, knowledge } = await probed(traits);
  expect(screen.reading).toMatchObject({ width: WIDTH, height: HEIGHT });
  expect(screen.reading.keys.map(({ meaning }) => meaning)).toEqual(['left', 'right', 'cw']);
  expect(findings.filter(({ example }) => example)).toEqual([]);
  expect(knowledge?.pieces).toHaveLength(SHAPES.length);
  expect(knowledge?.played?.length).toBeGreaterThan(50);
});

test.for([
  ['the rows above stay up', 'fault clear-misplaces-tiles'],
  ['a row above the floor stays full', 'fault row-not-cleared'],
] as const)('if %s, that is a fault in the logic, and a note if it is only drawn', async ([name, fault]) => {
  expect(await verdictOn({ clear: WRONG_CLEARS[name] })).toEqual([fault]);
  expect(await verdictOn({ drawnClear: WRONG_CLEARS[name] })).toEqual(['note maybe-drawing']);
});

test('a rotation into the stack is a fault, and a piece that only flickers as it rotates is a note', async () => {
  expect(await verdictOn({ rotatesIntoStack: true })).toEqual(['fault turn-into-stack']);
  expect(await verdictOn({ flickers: true })).toEqual(['note maybe-drawing']);
});
