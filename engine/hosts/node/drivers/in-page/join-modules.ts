// Turns simple ES modules into one plain script, since a module runs only once in a window. The rewriting is rough.
// A script that it gets wrong fails the comparison with a real load, and then real loads are used.

const IMPORT = /^[ \t]*import\s*(?:([\w$*{}\s,]+?)\s*from\s*)?['"]([^'"]+)['"]/gm;
const EXPORT_LIST = /^[ \t]*export\s*\{([^}]*)\}/gm;
const NAMED_DEFAULT = /^[ \t]*export\s+default\s+(?=(?:class|(?:async\s+)?function)\s+(?!extends\b)([\w$]+))/m;

/** `a, b as c` gives [['a', 'a'], ['b', 'c']]. */
function renamings(list: string): [string, string][] {
  return [...list.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)].map(([, name = '', alias = name]) => [name, alias]);
}

/** `source` is the code for a function that returns an export by its name. */
function importsFrom(clause: string, source: string): string {
  const [, main] = /^([\w$]+)/.exec(clause) ?? [];
  const [, namespace] = /\*\s*as\s+([\w$]+)/.exec(clause) ?? [];
  const named = renamings(/\{([^}]*)\}/.exec(clause)?.[1] ?? '').concat(main ? [['default', main]] : []);
  const constants = named.map(([name, alias]) => `const ${alias} = ${source}('${name}');`).join('');
  return namespace
    ? `${constants}const ${namespace} = new Proxy({}, { get: (_, name) => ${source}(name) });`
    : constants;
}

export class ModuleJoiner {
  /** False once a module is seen to export a variable that may change, since imports become constants. */
  isFaithful = true;
  private readonly started = new Set<string>();
  private readonly parts = ['const __modules = {};'];

  get script(): string {
    return this.parts.join('\n');
  }

  /** Adds the module after those that it imports. `inline` is the text of a module that has no file. */
  async add(url: string, inline?: string): Promise<void> {
    if (inline === undefined && this.started.has(url)) return;
    this.started.add(url);
    const text =
      inline ??
      (await fetch(url).then(
        (response) => response.text(),
        () => '',
      ));
    let imports = '';
    for (const [, clause = '', specifier = ''] of text.matchAll(IMPORT)) {
      const source = new URL(specifier, url).href;
      await this.add(source);
      imports += importsFrom(clause, `__modules[${JSON.stringify(source)}]`);
    }
    const listed = [...text.matchAll(EXPORT_LIST)].flatMap(([, list = '']) => renamings(list));
    const mayChange = listed.some(([name]) =>
      new RegExp(`\\b(let|var)\\s+${name.replaceAll('$', '\\$')}\\b`).test(text),
    );
    this.isFaithful &&= !mayChange && !/^[ \t]*export\s+(let|var)\b/m.test(text);
    const names = {
      default: NAMED_DEFAULT.exec(text)?.[1] ?? '__default',
      ...Object.fromEntries(listed.map(([name, alias]) => [alias, name])),
    };
    const body = text
      .replace(IMPORT, '')
      .replace(EXPORT_LIST, '')
      .replace(NAMED_DEFAULT, '')
      .replace(/^[ \t]*export\s+default\b/m, 'const __default =')
      .replace(/^[ \t]*export\s/gm, '');
    const exported = `(__name) => eval(${JSON.stringify(names)}[__name] ?? __name)`;
    this.parts.push(
      `__modules[${JSON.stringify(url)}] = (function () { 'use strict'; ${imports}\n${body}\n;return ${exported}; })();`,
    );
  }
}
