const NAME = String.raw`[\p{L}\p{N}\p{M}_$]+`;
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = new RegExp(
  String.raw`(?<modifiers>(?:\b(?:public|final|abstract|strictfp)\s+)*)(?<![.\w])(?:class|interface|enum|record)\s+(?<type>${NAME})|(?<main>\bvoid\s+main\s*\()|[{}]`,
  'gu',
);

export interface JavaNames {
  /** javac wants a file named after its public class. */
  readonly file: string;
  /** The class that has `main`, with its package. */
  readonly main: string | undefined;
}

export function javaNames(source: string): JavaNames {
  const code = source.replace(NOT_CODE, ' ');
  const inPackage = /^\s*package\s+([^;]+);/m.exec(code)?.[1]?.replace(/\s/g, '');
  const open: (string | undefined)[] = [];
  const mains: string[] = [];
  let declared: string | undefined;
  let publicClass: string | undefined;
  for (const { 0: text, groups = {} } of code.matchAll(LANDMARK)) {
    if (groups['type']) {
      declared = groups['type'];
      if (open.length === 0 && groups['modifiers']?.includes('public')) publicClass ??= declared;
    } else if (groups['main']) mains.push(open.filter((name) => name !== undefined).join('$'));
    else if (text === '}') open.pop();
    else {
      open.push(declared);
      declared = undefined;
    }
  }
  const main = mains.find((name) => name === (publicClass ?? 'Main')) ?? mains[0];
  return {
    file: `${publicClass ?? 'Main'}.java`,
    main: main === undefined ? undefined : [inPackage ?? [], main || 'Main'].flat().join('.'),
  };
}
