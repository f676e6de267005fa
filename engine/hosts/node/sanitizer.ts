// Builds C and C++ a second time, so that an index outside an array stops the program and says where.
import { join } from 'node:path';
import type { BoundsCheck, OutOfBounds } from '../../checks/solution';
import type { Build } from './build';

const PROGRAM = 'checked.exe';

/** The sanitizers slow a program down by about this much. */
const SLOWER = 4;

/** MinGW has the compiler's checks, but not the library that they call. This is all that the check of bounds needs. */
const HANDLER = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <stdint.h>
struct type { uint16_t kind, bits; char name[1]; };
struct place { const char *file; uint32_t line, column; struct type *array, *index; };
#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds_abort(struct place *at, uintptr_t index) {
  fprintf(stderr, "\n%s:%u:%u: runtime error: index %d out of bounds for type %s\n",
          at->file, at->line, at->column, (int)index, at->array->name);
  exit(1);
}
`;

const INDEX = /^(.+):(\d+):\d+: runtime error: index (-?\d+) out of bounds for type '([^'\n]*)'/m;
const OVERFLOW = /AddressSanitizer: \S+-(?:over|under)flow on |Assertion '[^'\n]*(?:size\(\)|_Nm)' failed/;

function outOfBounds(stderr: string, file: string): OutOfBounds | undefined {
  const tail = stderr.slice(-(1 << 15));
  const lineAfter = (from: number): number | undefined => {
    const at = tail.indexOf(`${file}:`, from);
    return at === -1 ? undefined : parseInt(tail.slice(at + file.length + 1));
  };
  const [, place = '', line, index, type = ''] = INDEX.exec(tail) ?? [];
  if (line)
    return { file: place.endsWith(file) ? file : place, line: Number(line), array: { index: Number(index), type } };
  const overflow = OVERFLOW.exec(tail);
  return overflow ? { file, line: lineAfter(overflow.index) } : undefined;
}

/** Undefined if this compiler cannot make the check. `words` is the command that built the program itself. */
export async function boundsCheckOf(
  build: Build,
  words: readonly string[],
  args: readonly string[],
): Promise<BoundsCheck | undefined> {
  const works = async (...command: string[]): Promise<boolean> => !(await build.tool(command)).crash;
  const [compiler = ''] = words;
  const { linkFlags = [] } = build.recipe;
  const checked = [...words.slice(0, -linkFlags.length - 1), '-O0', '-g', '-fno-sanitize-recover=all'];
  const linking = [...linkFlags, PROGRAM];
  build.workspace.write('handler.c', HANDLER);
  const isBuilt =
    (await works(...checked, '-fsanitize=address,bounds', '-D_GLIBCXX_ASSERTIONS', ...linking)) ||
    ((await works(...checked, '-fsanitize=bounds', '-c', '-o', 'checked.o')) &&
      (await works(compiler, 'checked.o', 'handler.c', ...linking)));
  if (!isBuilt) return undefined;
  const env = { ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:color=never', UBSAN_OPTIONS: 'color=never' };
  return async (input, timeoutMs) => {
    const run = await build.run(
      { words: [join(build.workspace.folder, PROGRAM), ...args], env },
      input,
      timeoutMs * SLOWER,
    );
    return run.crash || run.stopped ? (outOfBounds(run.stderr, build.shown) ?? 'unknown') : 'clean';
  };
}
