import {
  msg,
  verbatim,
  type CellMark,
  type Grid,
  type LineMark,
  type Mark,
  type Message,
  type Place,
  type Scene,
  type Tile,
} from '../../../core';
import type { Explanation, Presenter } from '../presenter';
import { cellsOf, LANES, LIGHT_LINES, LINES, maskOf, SIDES } from './board';
import type { Board, Drop, Landed, MonominoEvent, MonominoState, RowColumn, Side } from './model';
import { tilesOf } from './vocabulary';

const AXIS = { green: 'row', blue: 'column' } as const;
const LIGHT = { first: 0, last: LIGHT_LINES - 1 };

const GRIDS: readonly Grid[] = [
  { name: 'red', left: 0, top: 0, columns: LANES, rows: LANES, tint: 'red', isEntrance: true },
  {
    name: 'blue',
    left: LANES + 2,
    top: 0,
    columns: LINES,
    rows: LANES,
    tint: 'blue',
    zone: { axis: 'column', ...LIGHT },
  },
  {
    name: 'green',
    left: 0,
    top: LANES + 2,
    columns: LANES,
    rows: LINES,
    tint: 'green',
    zone: { axis: 'row', ...LIGHT },
  },
];

function tilesOn(side: Side, board: Board): Tile[] {
  const [right, down] = side === 'green' ? [board.sideways, board.lengthways] : [board.lengthways, board.sideways];
  return cellsOf(side, board.tiles).map(([row, column]): Tile => {
    const cell = maskOf(side, [[row, column]]);
    const joins = right & cell ? 'right' : down & cell ? 'down' : undefined;
    return { grid: side, row, column, paint: side, role: 'stack', joins };
  });
}

function redTiles({ t, x, y }: Drop): Tile[] {
  const first: Tile = { grid: 'red', row: x, column: y, paint: 'red', role: 'preview' };
  if (t === 1) return [first];
  return t === 2
    ? [
        { ...first, joins: 'right' },
        { ...first, column: y + 1 },
      ]
    : [
        { ...first, joins: 'down' },
        { ...first, row: x + 1 },
      ];
}

function draw(state: MonominoState, drop?: Drop): Scene {
  return {
    grids: GRIDS,
    tiles: [...(drop ? redTiles(drop) : []), ...SIDES.flatMap((side) => tilesOn(side, state[side]))],
    marks: [],
    facts: [
      { label: msg('scene.score'), value: String(state.score) },
      { label: msg('scene.tiles'), value: String(tilesOf(state)) },
    ],
  };
}

function landedMarks(side: Side, cells: readonly RowColumn[], by = 0): CellMark[] {
  return cells.map(([row, column]) => ({ kind: 'landed', ...along({ grid: side, row, column }, side, by) }));
}

function along(place: Place, side: Side, by: number): Place {
  return { ...place, [AXIS[side]]: place[AXIS[side]] + by };
}

function explain(event: MonominoEvent, before: MonominoState, after: MonominoState): Explanation<MonominoState> {
  const side = event.board;
  const label = msg('judge.phase', { side, type: event.type });
  const told = (text: Message, marks: readonly Mark[]): Explanation<MonominoState> => ({
    text,
    phases: [{ label, caption: text, state: after, marks, isSimultaneous: event.type === 'landed' }],
  });
  switch (event.type) {
    case 'landed':
      return told(msg('judge.landed', { side, cells: event.cells }), landedMarks(side, event.cells));
    case 'cleared':
    case 'overflowed': {
      const { lines } = event;
      const marks = lines.map((line): LineMark => ({ kind: event.type, grid: side, axis: AXIS[side], line }));
      // The phase shows the lines just before they go.
      const shown = (caption: Message): Explanation<MonominoState> => ({
        marks: marks.map((mark) => ({ ...mark, isGone: true })),
        phases: [{ label, caption, state: before, marks }],
      });
      if (event.type === 'cleared') {
        const { points } = event;
        return {
          ...shown(msg('judge.full', { side, lines })),
          text: msg('judge.cleared', { side, lines, points }),
          points,
        };
      }
      const text = msg('judge.overflowed', { side, lines });
      return { ...shown(text), text, hint: verbatim(`${side === 'green' ? '↓' : '→'}${lines.length}`) };
    }
    case 'shifted':
      return told(msg('judge.shifted', { side, by: event.by }), []);
    case 'fell': {
      const marks = event.blocks.flatMap(({ cells, by }) => landedMarks(side, cells, by));
      return told(msg('judge.fell', { side, blocks: event.blocks.length }), marks);
    }
  }
}

function trace(event: MonominoEvent, place: Place): Place | 'placed' {
  const side = event.board;
  if (place.grid !== side) return place;
  const covers = (cells: Landed['cells'], { row, column }: Place): boolean =>
    cells.some((cell) => cell[0] === row && cell[1] === column);
  switch (event.type) {
    case 'landed':
      return covers(event.cells, place) ? 'placed' : place;
    case 'shifted':
      return place[AXIS[side]] <= event.through + event.by ? along(place, side, -event.by) : place;
    case 'fell': {
      const fall = event.blocks.find(({ cells, by }) => covers(cells, along(place, side, -by)));
      return fall ? along(place, side, -fall.by) : place;
    }
    case 'cleared':
    case 'overflowed':
      return place;
  }
}

export const presenter: Presenter<MonominoState, Drop, MonominoEvent> = {
  controls: {
    keys: [],
    pointer: {
      grid: 'red',
      blocks: [verbatim('1×1'), msg('judge.wide'), msg('judge.tall')].map((label, index) => ({
        label,
        commandAt: ({ row, column }) => ({ type: 'block', t: index + 1, x: row, y: column }),
      })),
    },
  },
  draw,
  explain,
  trace,
  tag: ({ type }) => (type === 'cleared' || type === 'overflowed' ? type : undefined),
  countLines: (event) => ('lines' in event ? event.lines.length : 0),
};
