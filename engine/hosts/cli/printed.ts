// Gets the text for `mino diff`, from a file or by running a program.
import { MOST_PRINTS } from '../../checks/prints';
import { errorLineOf } from '../../checks/shared';
import { FailureError, msg, type Message } from '../../core';
import { programText } from '../node/capture';
import { withProgram } from '../node/program';
import { bytesOf, nameOf } from './input';
import { exitOnSignals } from './signals';

export interface Printed {
  readonly text: string;
  /** How the program ended, unless that was well. */
  readonly warnings: readonly Message[];
}

/** The starts of Linux, Windows and macOS programs. */
const PROGRAM_STARTS = ['7f454c46', '4d5a9000', 'cffaedfe'];
/** No character takes more bytes, counted as JavaScript counts them. */
const BYTES_EACH = 3;

export async function printedIn(path: string, encoding: string | undefined): Promise<Printed> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytesOf(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > BYTES_EACH * MOST_PRINTS)
      throw new FailureError('limit', msg('prints.tooLarge', { most: MOST_PRINTS }), nameOf(path));
  }
  const bytes = Buffer.concat(chunks);
  if (PROGRAM_STARTS.includes(bytes.toString('hex', 0, 4)))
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
