import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FailureError, msg } from '../../core';
import { errorCode, systemError } from '../node/errors';
import { followLinks } from '../node/paths';
import { exitOnSignals } from './signals';

const FLUSH_LENGTH = 1 << 16;
const [STDOUT, STDERR] = [1, 2];
const WRITE_BITS = 0o222;
const KEEP = -1;

/** Copies the group and the owner separately, because only root may change the owner. */
function copyOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  for (const [user, group] of [
    [KEEP, gid],
    [uid, KEEP],
  ] as const) {
    try {
      fs.fchownSync(descriptor, user, group);
    } catch {
      // If that is not allowed, the new file belongs to the current user, as it would after any editor's save.
    }
  }
}

/**
 * An atomic write. Output goes to a temporary file, which is renamed over the target, or copied to it if the target is
 * a descriptor or a device. Libraries for this need the whole content in memory, and logs must stream.
 */
export class DraftFile {
  private pending = '';
  private readonly destination: string | number;
  private readonly existing: fs.Stats | undefined;
  private readonly isRenamed: boolean;
  private readonly path: string;
  private readonly descriptor: number;

  private constructor(private readonly target: string | undefined) {
    const destination = (this.destination = target === undefined ? STDOUT : followLinks(target));
    this.existing = typeof destination === 'string' ? fs.statSync(destination, { throwIfNoEntry: false }) : undefined;
    this.isRenamed = typeof destination === 'string' && this.existing?.isFile() !== false;
    // Windows lets a folder be opened for writing, and fails later with an obscure error.
    if (this.existing?.isDirectory()) throw new FailureError('usage', msg('system.writeFolder'), target);
    if (this.existing?.isFile()) {
      // rename() ignores the file's mode, and so does access() for root, so check the mode here.
      if ((this.existing.mode & WRITE_BITS) === 0) throw new FailureError('usage', msg('system.readOnly'), target);
      fs.accessSync(String(destination), fs.constants.W_OK);
    }
    this.path = join(this.isRenamed ? dirname(String(destination)) : tmpdir(), `.mino-${randomUUID()}.tmp`);
    this.descriptor = fs.openSync(this.path, 'wx', this.isRenamed && !this.existing ? 0o666 : 0o600);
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
      if (errorCode(error) !== 'EPIPE') throw systemError(error, 'write', target ?? '<stdout>');
    } finally {
      if (draft) fs.closeSync(draft.descriptor);
      discard();
      process.off('exit', discard);
    }
  }

  static publishText(target: string | undefined, text: string): Promise<void> {
    return DraftFile.publish(target, (draft) => (draft.write(text), true));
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
    const { destination, existing, descriptor } = this;
    this.flush();
    if (this.isRenamed) {
      if (existing) {
        copyOwner(descriptor, existing);
        if (fs.fstatSync(descriptor).mode !== existing.mode) fs.fchmodSync(descriptor, existing.mode);
      }
      fs.fsyncSync(descriptor);
      fs.renameSync(this.path, String(destination));
    } else if (destination === STDOUT || destination === STDERR) {
      const stream = destination === STDOUT ? process.stdout : process.stderr;
      await pipeline(fs.createReadStream(this.path), stream, { end: false });
    } else await pipeline(fs.createReadStream(this.path), fs.createWriteStream(this.target ?? '', { flags: 'a' }));
  }
}
