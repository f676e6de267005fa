// The recorder's calls in C and C++. C++ describes a variable through templates, and C through `sizeof`.
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { instrumented } from './instrument';
import { ancestorsOf, childrenOf, nodesNamed, textOf } from './syntax';

const STRUCTS = ['StructSpecifier', 'ClassSpecifier'];
const NAMES = ['Identifier', 'FieldIdentifier'];
const MAX_RANK = 4;

interface Variable {
  readonly name: string;
  /** How many dimensions it has as an array. */
  readonly rank: number;
  readonly isPointer: boolean;
  readonly isFunction: boolean;
}

/** The grammar does not expand macros. One that stands for the head of a loop is read as an empty `if` of the same length. */
export function parseC(text: string): Tree {
  const loops = Array.from(
    text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)\(.*?\)[ \t]*(?:for|while)\b.*\)[ \t]*\r?$/gm),
    ([, name]) => name,
  );
  const use = new RegExp(String.raw`(?<!define[ \t]+)\b(?:${loops.join('|')})\s*\((?:[^()\n]|\([^()\n]*\))*\)`, 'g');
  return parser.parse(loops.length > 0 ? text.replace(use, (call) => 'if( )'.padEnd(call.length)) : text);
}

function variableOf(node: SyntaxNode | undefined, text: string): Variable | undefined {
  if (!node) return undefined;
  if (NAMES.includes(node.name)) return { name: textOf(text, node), rank: 0, isPointer: false, isFunction: false };
  if (!node.name.endsWith('Declarator')) return undefined;
  const inner = variableOf(
    childrenOf(node).find(({ name }) => NAMES.includes(name) || name.endsWith('Declarator')),
    text,
  );
  return (
    inner && {
      name: inner.name,
      rank: inner.rank + Number(node.name === 'ArrayDeclarator'),
      isPointer: inner.isPointer || node.name === 'PointerDeclarator',
      isFunction: inner.isFunction || node.name === 'FunctionDeclarator',
    }
  );
}

function parametersOf(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node) return [];
  const list = node.getChild('ParameterList');
  return list ? childrenOf(list) : parametersOf(childrenOf(node).find(({ name }) => name.endsWith('Declarator')));
}

/** The declarations by which a statement, a function or a loop brings in variables. */
function declarationsIn(node: SyntaxNode): SyntaxNode[] {
  if (node.name === 'FunctionDefinition') return parametersOf(node);
  if (node.name === 'ForStatement') return node.getChildren('Declaration');
  return ['Declaration', 'FieldDeclaration', 'ForRangeLoop'].includes(node.name) ? [node] : [];
}

function variablesIn(declaration: SyntaxNode, text: string): Variable[] {
  const isParameter = declaration.name.endsWith('ParameterDeclaration');
  // What follows a `:` is a loop's range or the width of a field, and what follows a `=` is a value.
  const declarators = childrenOf(declaration).filter(
    ({ from }) => !/[^:]:\s*$|=\s*$/.test(text.slice(declaration.from, from)),
  );
  return declarators
    .flatMap((child) => variableOf(child, text) ?? [])
    .map((variable) => (isParameter && variable.rank > 0 ? { ...variable, isPointer: true } : variable));
}

export function declaredInC(node: SyntaxNode, text: string): string[] {
  return declarationsIn(node).flatMap((each) => variablesIn(each, text).map(({ name }) => name));
}

function fieldsOf(struct: SyntaxNode | undefined, text: string): Variable[] {
  const fields = struct?.getChild('FieldDeclarationList')?.getChildren('FieldDeclaration') ?? [];
  return fields
    .flatMap((field) => variablesIn(field, text))
    .filter(({ isFunction, isPointer }) => !isFunction && !isPointer);
}

/** The `mino_shape` of a C variable, or of one field of it. `path` is the variable, and then the field. */
function shapeOf(path: readonly Variable[]): string | undefined {
  const arrays: string[] = [];
  let element = '';
  for (const { name, rank } of path) {
    element += element ? `.${name}` : name;
    for (let depth = 0; depth < rank; depth++, element += '[0]') arrays.push(element);
  }
  const lengths = arrays.map((array) => `sizeof ${array}/sizeof ${array}[0]`).join() || 0;
  const strides = arrays.map((array) => `sizeof ${array}[0]`).join() || 0;
  const size = `__builtin_classify_type(${element})==1?sizeof ${element}:0`;
  return arrays.length > MAX_RANK ? undefined : `{&${element},${size},${arrays.length},{${lengths}},{${strides}}}`;
}

export function instrumentC(text: string, isCpp: boolean): string {
  const tree = parseC(text);
  const structs = nodesNamed(tree, ...STRUCTS).filter((struct) => struct.getChild('FieldDeclarationList'));
  const firstGoto = (node: SyntaxNode): number => {
    const owner = ancestorsOf(node).find(({ name }) => name === 'FunctionDefinition');
    const at = owner ? textOf(text, owner).search(/\bgoto\b/) : -1;
    return owner && at >= 0 ? owner.from + at : Infinity;
  };
  let handles = 0;

  /** The struct that is a declaration's type, by its tag or its typedef. */
  function structOf(declaration: SyntaxNode): SyntaxNode | undefined {
    const own = declaration.getChild('StructSpecifier');
    const type = textOf(text, (own ?? declaration).getChild('TypeIdentifier'));
    const namesOf = (struct: SyntaxNode): string[] =>
      [struct, struct.parent?.name === 'TypeDefinition' ? struct.parent : null].map((node) =>
        textOf(text, node?.getChild('TypeIdentifier') ?? null),
      );
    return structs.find((struct) => struct.from === own?.from || (type !== '' && namesOf(struct).includes(type)));
  }

  function watchOne(path: readonly Variable[], scope: string): string {
    const [handle, name] = [`mino_${handles++}`, path.map((part) => part.name).join('.')];
    const start = scope ? `mino_handle ${handle} __attribute__((cleanup(mino_forget)))=` : '';
    if (isCpp) return `${start}mino::watch("${scope}","${name}",&${name},0);`;
    const shape = shapeOf(path);
    if (!shape) return '';
    const call = `mino_watch("${scope}","${name}",&${handle}_shape,mino_write_shape)`;
    return `${scope ? '' : 'static '}struct mino_shape ${handle}_shape=${shape};${start}${call};`;
  }

  function watch(node: SyntaxNode, scope: string): string {
    // C++ forbids a jump past a variable with an initializer, which each handle is.
    if (node.name === 'Declaration' && node.from > firstGoto(node)) return '';
    const declarations = declarationsIn(node).filter((each) => !/^(?:register|extern)\b/.test(textOf(text, each)));
    const paths = declarations.flatMap((declaration) => {
      const fields = isCpp ? [] : fieldsOf(structOf(declaration), text);
      // In a function, `vector<int> row(n)` reads like the declaration of another function.
      const variables = variablesIn(declaration, text).filter(
        ({ isPointer, isFunction }) => !isPointer && !(isFunction && !(isCpp && scope)),
      );
      return variables.flatMap((variable) =>
        fields.length > 0 ? fields.map((field) => [variable, field]) : [[variable]],
      );
    });
    return paths.map((path) => watchOne(path, scope)).join('');
  }

  return instrumented(text, tree, {
    functionName(node) {
      if (node.name !== 'FunctionDefinition' || /^[^(]*\bconstexpr\b/.test(textOf(text, node))) return undefined;
      return /(\w+)\s*\(/.exec(textOf(text, node))?.[1] ?? 'operator';
    },
    frame: () => ['', ''],
    watch,
    step: (line, scope) => `mino_step(${line},"${scope}",0);`,
    test: (line, scope) => [`mino_step(${line},"${scope}",(`, ')?1:0)'],
    outside(node) {
      if (isCpp && node.name === 'FieldDeclarationList' && node.parent && STRUCTS.includes(node.parent.name)) {
        const calls = fieldsOf(node.parent, text).map(
          ({ name }) => String.raw`mino::field(",\"${name}\":",${name},mino_depth);`,
        );
        return {
          from: node.to - 1,
          to: node.to - 1,
          text: `public:void mino_fields(mino_handle mino_depth)const{${calls.join('')}}`,
        };
      }
      const calls = node.name === 'Declaration' && node.parent?.type.isTop ? watch(node, '') : '';
      const added = `__attribute__((constructor)) static void mino_global_${handles++}(void){${calls}}`;
      return calls ? { from: node.to, to: node.to, text: added } : undefined;
    },
  });
}
