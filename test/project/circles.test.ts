import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

/** What is left once every file that imports none of the others, or that none imports, has been taken away, again and again. */
function inCircles(imports: Record<string, string[]>): string[] {
  const imported = new Set(Object.values(imports).flat());
  const left = Object.entries(imports).filter(
    ([file, others]) => imported.has(file) && others.some((other) => other in imports),
  );
  return left.length === Object.keys(imports).length ? Object.keys(imports) : inCircles(Object.fromEntries(left));
}

test('no imports form a circle, not even those of types', () => {
  const files = globSync(['engine/**/*.ts', 'extension/**/*.ts']);
  const importsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\..*)';/g)]
      .map(([, path]) => posix.join(file, '..', path))
      .flatMap((path) => [`${path}.ts`, `${path}/index.ts`]);
  expect(inCircles({ a: ['b'], b: ['a', 'c'], c: [] })).toEqual(['a', 'b']);
  expect(files.length).toBeGreaterThan(100);
  expect(inCircles(Object.fromEntries(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});
