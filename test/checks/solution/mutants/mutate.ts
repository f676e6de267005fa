export interface Mutant {
  source: string;
  /** The line's number, and the line with the change marked. */
  change: string;
}

const SWAPS: Record<string, string[]> = {
  '<': ['<='],
  '<=': ['<'],
  '>': ['>='],
  '>=': ['>'],
  '===': ['!=='],
  '==': ['!='],
  '!=': ['=='],
  '+': ['-'],
  '-': ['+'],
  '+=': ['-=', '='],
  '-=': ['+='],
  '++': ['--'],
  '--': ['++'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
  any: ['all'],
  all: ['any'],
  some: ['every'],
  every: ['some'],
  true: ['false'],
  false: ['true'],
  True: ['False'],
  False: ['True'],
  break: ['continue'],
  continue: ['break'],
  x: ['y'],
  y: ['x'],
  green: ['blue'],
  blue: ['green'],
};

const TOKEN = /\w+|[=!]==?|[<>+-]=|=>|\+\+|--|&&|\|\||[<>+-]/g;
const LEFT_ALONE = /^\s*(#|\/\/)|(#|\/\/) fixed$/;

/** Every source that differs in one token: a number that is one off, or an operator or a name for its opposite. */
export function mutantsOf(source: string): Mutant[] {
  const lines = source.split(/\r?\n/);
  return lines.flatMap((line, at) =>
    [...(LEFT_ALONE.test(line) ? [] : line.matchAll(TOKEN))].flatMap(({ 0: token, index }) => {
      const others = /^\d+$/.test(token)
        ? [+token + 1, +token - 1].filter((value) => value >= 0)
        : Object.hasOwn(SWAPS, token)
          ? SWAPS[token]
          : [];
      const withText = (text: string | number) => line.slice(0, index) + text + line.slice(index + token.length);
      return others.map((other) => ({
        source: lines.with(at, withText(other)).join('\n'),
        change: `${at + 1}: ${withText(`«${token}→${other}»`).trim()}`,
      }));
    }),
  );
}
