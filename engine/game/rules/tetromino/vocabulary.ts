import { msg, type Message } from '../../../core';
import { NONE, writePairs, writeRows, type Measure, type Phrase, type Starter, type Vocabulary } from '../vocabulary';
import type { Direction, TetrominoCommand, TetrominoState } from './model';
import { boundsOf, FACINGS, NEXT_SHOWN } from './pieces';
import { MAX_SEED } from './randomizers';
import { levelAt } from './scoring';
import { countTiles, rowsOf } from './stack';
import { cellsAt, type PieceRules, type Variant } from './variant';

const MAX_CELLS = 1000;

function movePhrase(type: Direction, doc: Message): Phrase<TetrominoCommand> {
  return {
    word: type,
    doc: msg('vocabulary.move', { doc }),
    suggestions: [['max']],
    standsAlone: true,
    read: (rest) => ({
      type,
      cells: rest.hasNumber() ? rest.integer(msg('vocabulary.aCount'), 1, MAX_CELLS) : rest.takes('max') ? 'max' : 1,
    }),
  };
}

function only<Item>(condition: boolean, ...items: Item[]): Item[] {
  return condition ? items : [];
}

/** The values that a position can have. It need not be one of the piece's cells, so it can lie outside the field. */
function rangeOf({ field }: Variant, pieces: readonly PieceRules[]): Record<'x' | 'y', [number, number]> {
  const all = pieces.flatMap(({ facings, forms }) => facings.map((facing) => boundsOf(forms[facing].shape)));
  const beyond = (margins: number[]): number => Math.max(0, ...margins);
  return {
    x: [0 - beyond(all.map(({ left }) => left)), field.width - 1 + beyond(all.map(({ right }) => -right))],
    y: [0 - beyond(all.map(({ bottom }) => bottom)), field.top - 1 + beyond(all.map(({ top }) => -top))],
  };
}

function phrasesOf(variant: Variant): Phrase<TetrominoCommand>[] {
  const { has, field, letters, spec } = variant;
  const pieces = Array.from(letters);
  const key = (type: 'cw' | 'ccw' | 'flip' | 'drop' | 'hold', doc: Message): Phrase<TetrominoCommand> => ({
    word: type,
    doc,
    read: () => ({ type }),
  });
  const placeable = rangeOf(
    variant,
    [...variant.pieces.values()].filter(({ isUsual }) => !isUsual),
  );
  const placing = (type: 'place' | 'reach', doc: Message): Phrase<TetrominoCommand> => ({
    word: type,
    doc,
    suggestions: [pieces, FACINGS],
    read: (rest) => ({
      type,
      piece: rest.choice(msg('vocabulary.aPiece'), pieces),
      facing: rest.choice(msg('vocabulary.aFacing'), FACINGS),
      x: rest.integer(msg('vocabulary.coordinate', { axis: 'x' }), ...placeable.x),
      y: rest.integer(msg('vocabulary.coordinate', { axis: 'y' }), ...placeable.y),
    }),
  });
  return [
    ...only(has.left, movePhrase('left', msg('vocabulary.left'))),
    ...only(has.right, movePhrase('right', msg('vocabulary.right'))),
    ...only(has.down, movePhrase('down', msg('vocabulary.down'))),
    movePhrase('fall', msg('vocabulary.fall')),
    ...only(has.cw, key('cw', msg('vocabulary.cw'))),
    ...only(has.ccw, key('ccw', msg('vocabulary.ccw'))),
    ...only(has.flip, key('flip', msg('vocabulary.flip'))),
    ...only(has.drop, key('drop', msg('vocabulary.drop'))),
    {
      word: 'queue',
      doc: msg('vocabulary.queue'),
      suggestions: [pieces],
      read: (rest) => ({ type: 'queue', pieces: rest.letters(msg('vocabulary.pieces'), letters) }),
    },
    {
      word: 'seed',
      doc: msg('vocabulary.seed'),
      read: (rest) => ({ type: 'seed', seed: rest.integer(msg('vocabulary.aSeed'), 0, MAX_SEED) }),
    },
    placing('place', msg('vocabulary.place')),
    placing('reach', msg('reach.doc')),
    ...only(spec.hold !== 'none', key('hold', msg('vocabulary.hold'))),
    {
      word: 'garbage',
      doc: msg('vocabulary.garbage'),
      read: (rest) => ({
        type: 'garbage',
        rows: rest.integer(msg('vocabulary.aHeight'), 1, field.height),
        hole: rest.integer(msg('vocabulary.aHole'), 0, field.width - 1),
      }),
    },
  ];
}

function measuresOf(variant: Variant): Measure<TetrominoState>[] {
  const { letters, spec, hasChains } = variant;
  const options = Array.from(letters);
  const { x, y } = rangeOf(variant, [...variant.pieces.values()]);
  return [
    { word: 'score', doc: msg('vocabulary.score'), read: (state) => state.score },
    { word: 'tiles', doc: msg('vocabulary.tiles'), read: (state) => countTiles(state.stack) },
    { word: 'lines', doc: msg('vocabulary.lines'), read: (state) => state.lines },
    { word: 'piece', doc: msg('vocabulary.piece'), options, read: (state) => state.active?.piece ?? NONE },
    { word: 'facing', doc: msg('vocabulary.facing'), options: FACINGS, read: (state) => state.active?.facing ?? NONE },
    { word: 'x', doc: msg('vocabulary.x'), least: Math.min(-1, x[0]), read: (state) => state.active?.x ?? NONE },
    { word: 'y', doc: msg('vocabulary.y'), least: y[0], read: (state) => state.active?.y ?? NONE },
    {
      word: 'cells',
      doc: msg('vocabulary.cells'),
      isPairs: true,
      read: ({ active }) => (active ? writePairs(cellsAt(variant, active)) : NONE),
    },
    {
      word: 'next',
      doc: msg('vocabulary.next'),
      alphabet: letters,
      read: (state) => state.queue.slice(0, NEXT_SHOWN) || NONE,
    },
    { word: 'hold', doc: msg('vocabulary.held'), options, read: (state) => state.hold ?? NONE },
    {
      word: 'over',
      doc: msg('vocabulary.over'),
      options: ['block-out', 'lock-out', 'top-out'],
      read: (state) => state.over ?? NONE,
    },
    ...only<Measure<TetrominoState>>(spec.score.linesPerLevel > 0, {
      word: 'level',
      doc: msg('vocabulary.level'),
      read: (state) => levelAt(spec.score, state.lines),
    }),
    ...only<Measure<TetrominoState>>(hasChains, {
      word: 'combo',
      doc: msg('vocabulary.combo'),
      read: (state) => Math.max(0, state.clears - 1),
    }),
    ...only<Measure<TetrominoState>>(
      spec.spins !== 'none',
      { word: 'spins', doc: msg('vocabulary.spins'), read: (state) => state.spins.full },
      { word: 'minis', doc: msg('vocabulary.minis'), read: (state) => state.spins.mini },
    ),
  ];
}

function write(command: TetrominoCommand): string {
  if ('cells' in command) return command.cells === 1 ? command.type : `${command.type} ${command.cells}`;
  if (command.type === 'queue') return `queue ${command.pieces}`;
  if (command.type === 'seed') return `seed ${command.seed}`;
  if (command.type === 'board') return writeRows('board', command.rows);
  if ('facing' in command) return `${command.type} ${command.piece} ${command.facing} ${command.x} ${command.y}`;
  if (command.type === 'garbage') return `garbage ${command.rows} ${command.hole}`;
  return command.type;
}

export function vocabularyOf(variant: Variant, starter: Starter): Vocabulary<TetrominoState, TetrominoCommand> {
  return {
    phrases: phrasesOf(variant),
    measures: measuresOf(variant),
    boards: [
      {
        word: 'board',
        doc: msg('vocabulary.board'),
        width: variant.field.width,
        height: variant.field.height,
        upward: true,
        alphabet: variant.letters,
        read: (state) => rowsOf(state.stack),
        set: (rows) => ({ type: 'board', rows }),
      },
    ],
    starter,
    write,
  };
}
