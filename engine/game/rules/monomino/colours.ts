// Codetree sets Baekjoon's problem with other colours. People read and write those, while JSON and logs keep Baekjoon's.
import { msg, type Message, type Paint } from '../../../core';
import type { RuleSet } from '../contract';
import type { Drop, MonominoEvent, MonominoState } from './model';

export type MonominoRules = RuleSet<MonominoState, Drop, MonominoEvent>;

type Coloured = Pick<RuleSet, 'colours'>;

/** The colour, and so the name, that the rules give to the board that Baekjoon calls `key`. */
export function colourOf<Key extends string>({ colours }: Coloured, key: Key): Key | Paint {
  return colours?.[key] ?? key;
}

/** The reverse of `colourOf`. */
export function keyOfColour({ colours = {} }: Coloured, colour: string): string {
  return Object.keys(colours).find((key) => colours[key] === colour) ?? colour;
}

/** For a message that names boards by Baekjoon's colours, and holds no text of the user's. */
export function inOwnColours({ colours }: Coloured, text: Message): Message {
  return colours ? msg('vocabulary.recoloured', { text, colours }) : text;
}

export function recoloured(
  base: MonominoRules,
  own: Pick<MonominoRules, 'name' | 'description' | 'colours'>,
): MonominoRules {
  const { vocabulary, presenter } = base;
  const { pointer } = presenter.controls;
  const worded = (text: Message): Message => inOwnColours(own, text);
  const renamed = <Part extends { readonly grid: string }>(part: Part): Part => ({
    ...part,
    grid: colourOf(own, part.grid),
  });
  return {
    ...base,
    ...own,
    vocabulary: {
      ...vocabulary,
      measures: vocabulary.measures.map((measure) => ({ ...measure, doc: worded(measure.doc) })),
      boards: vocabulary.boards.map((board) => ({ ...board, word: colourOf(own, board.word), doc: worded(board.doc) })),
    },
    presenter: {
      ...presenter,
      controls: { ...presenter.controls, pointer: pointer && renamed(pointer) },
      draw(state, drop) {
        const { grids, tiles, ...rest } = presenter.draw(state, drop);
        return {
          ...rest,
          grids: grids.map((grid) => ({
            ...grid,
            name: colourOf(own, grid.name),
            tint: grid.tint && colourOf(own, grid.tint),
          })),
          tiles: tiles.map((tile) => ({ ...renamed(tile), paint: colourOf(own, tile.paint) })),
        };
      },
      explain(...parts) {
        const { text, marks, phases, ...rest } = presenter.explain(...parts);
        return {
          ...rest,
          text: text && worded(text),
          marks: marks?.map(renamed),
          phases: phases?.map((phase) => ({
            ...phase,
            label: worded(phase.label),
            caption: worded(phase.caption),
            marks: phase.marks.map(renamed),
          })),
        };
      },
      trace(event, place, ...rest) {
        const earlier = presenter.trace(event, { ...place, grid: keyOfColour(own, place.grid) }, ...rest);
        return earlier === 'placed' ? earlier : renamed(earlier);
      },
    },
  };
}
