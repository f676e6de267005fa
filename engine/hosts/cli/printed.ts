// Gets the text for `mino diff`, from a file or by running a program.
import { MAX_PRINTS } from '../../checks/prints';
import { errorLineOf } from '../../checks/shared';
import { FailureError, msg, type Message } from '../../core';
import { programText } from '../node/capture';
import { withProgram } from '../node/program';
import { bytesOf, nameOf } from './input';
import { exitOnSignals } from './signals';

export interface Printed {
  readonly text: string;
  /** A warning if the program crashed or was stopped. */
  readonly warnings: readonly Message[];
}

/** The magic numbers of Linux, Windows and macOS executables. */
const EXECUTABLE_MAGIC = ['7f454c46', '4d5a9000', 'cffaedfe'];
/** The most bytes for one UTF-16 code unit, in any supported encoding. */
const MAX_BYTES_PER_UNIT = 3;

export async function printedIn(path: string, encoding: string | undefined): Promise<Printed> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytesOf(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES_PER_UNIT * MAX_PRINTS)
      throw new FailureError('limit', msg('prints.tooLarge', { most: MAX_PRINTS }), nameOf(path));
  }
  const bytes = Buffer.concat(chunks);
  if (EXECUTABLE_MAGIC.includes(bytes.toString('hex', 0, 4)))
    throw new FailureError('usage', msg('prints.isProgram'), nameOf(path));
  return { text: programText(bytes, encoding), warnings: [] };
}

export async function printedBy(
  words: readonly string[],
  input: string,
  { encoding, timeout }: { readonly encoding?: string; readonly timeout: number },
): Promise<Printed> {
  exitOnSignals();
  const options = { cwd: process.cwd(), encoding };
  const { stdout, stderr, stopped, crash } = await withProgram(words, options, ({ run }) => run(input, timeout * 1000));
  const text = stderr === '' ? stdout : `${stderr}\n${stdout}`;
  if (stopped)
    return { text, warnings: [stopped === 'timeout' ? msg('stress.timedOut') : msg('stress.endlessOutput')] };
  return { text, warnings: crash ? [msg('prints.crashed', { how: crash, ...errorLineOf(stderr) })] : [] };
}
