import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withProgram } from '../../../../engine/hosts/node/program';

/** Builds the text as a solution. Undefined if it does not compile. */
export async function withSource<Result>(extension: string, text: string, use: (program) => Promise<Result>) {
  const cwd = mkdtempSync(join(tmpdir(), 'mino-mutant-'));
  writeFileSync(join(cwd, `Main.${extension}`), text);
  const result = await withProgram([`Main.${extension}`], { cwd }, use).catch((error) =>
    error.failure ? undefined : Promise.reject(error),
  );
  rmSync(cwd, { recursive: true });
  return result;
}
