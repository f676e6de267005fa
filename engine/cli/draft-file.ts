import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode, systemError } from '../node/errors';
import { exitOnSignals } from './signals';

const FLUSH_LENGTH = 1 << 16;

/**
 * Output that appears whole or not at all. It is written to a temporary file, which is renamed over the target,
 * or copied to it if that is standard output or a device. Libraries for this take one buffer; logs must stream.
 */
export class DraftFile {
  private pending = '';
  private readonly existing: fs.Stats | undefined;
  /** Where a rename will put the draft. It follows a link, as writing to the target would. */
  private readonly destination: string | undefined;
  private readonly path: string;
  private readonly descriptor: number;

  private constructor(private readonly target: string | undefined) {
    this.existing = target === undefined ? undefined : fs.statSync(target, { throwIfNoEntry: false });
    if (target !== undefined && this.existing?.isFile() !== false)
      this.destination = this.existing ? fs.realpathSync(target) : target;
    this.path = join(
      this.destination === undefined ? tmpdir() : dirname(this.destination),
      `.mino-${randomUUID()}.tmp`,
    );
    this.descriptor = fs.openSync(this.path, 'wx', this.destination === undefined ? 0o600 : this.existing?.mode);
  }

  /** Runs `write`, and publishes what it wrote if it returns true. No `target` means standard output. */
  static async publish(
    target: string | undefined,
    write: (draft: DraftFile) => boolean | Promise<boolean>,
  ): Promise<void> {
    let draft: DraftFile | undefined;
    const discard = (): void => draft && fs.rmSync(draft.path, { force: true });
    exitOnSignals();
    process.on('exit', discard);
    try {
      draft = new DraftFile(target);
      if (await write(draft)) await draft.commit();
    } catch (error) {
      if (errorCode(error) !== 'EPIPE') throw systemError(error, 'write it', target ?? '<stdout>');
    } finally {
      if (draft) fs.closeSync(draft.descriptor);
      discard();
      process.off('exit', discard);
    }
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= FLUSH_LENGTH) this.flush();
  }

  private flush(): void {
    fs.writeFileSync(this.descriptor, this.pending);
    this.pending = '';
  }

  private async commit(): Promise<void> {
    this.flush();
    if (this.destination !== undefined) {
      fs.fsyncSync(this.descriptor);
      fs.renameSync(this.path, this.destination);
    } else if (this.target === undefined)
      await pipeline(fs.createReadStream(this.path), process.stdout, { end: false });
    else await pipeline(fs.createReadStream(this.path), fs.createWriteStream(this.target));
  }
}
