import { fstatSync, statSync } from 'node:fs';
import { hasErrors } from '../../game/stream';
import { headerLine, logBeside, sealLine, SOURCE_SUFFIX, stepLine } from '../../log/format';
import { UsageError } from '../../node/errors';
import type { RuleSet } from '../../rules/contract';
import { Projector } from '../../timeline/projector';
import { report } from '../diagnostics';
import { discover, namesOneFile } from '../discover';
import { DraftFile } from '../draft-file';
import { eachFile } from '../each-file';
import { EXIT, type ExitStatus } from '../exit';
import { nameOf, readGame, refuseEmptyPipe, statInput, STDIN } from '../input';
import { oneLine, print } from '../terminal';

export interface RecordOptions {
  readonly rules: RuleSet;
  readonly output?: string;
  readonly update?: boolean;
}

export async function record(paths: readonly string[], { rules, output, update }: RecordOptions): Promise<ExitStatus> {
  const [first = STDIN] = paths;
  if (!update && paths.length <= 1 && namesOneFile(first))
    return recordOne(first, output === STDIN ? undefined : output, rules);
  if (output !== undefined)
    throw new UsageError('-o takes one file. Without it, each log is written beside its source.');
  if (paths.length === 0 || paths.includes(STDIN))
    throw new UsageError('Standard input has no place beside it for a log. Name files or folders.');
  return eachFile(await discover(paths), async (path) => {
    const status = await recordOne(path, logBeside(path), rules);
    if (status !== EXIT.badInput) print(`recorded ${oneLine(logBeside(path))}`);
    return status;
  });
}

function refuseToOverwrite(path: string, target: string | undefined): void {
  const input = statInput(path);
  const output = target === undefined ? fstatSync(1) : statSync(target, { throwIfNoEntry: false });
  if (input.isFile() && input.dev === output?.dev && input.ino === output.ino) {
    throw new UsageError('The log would overwrite its own source. Give it another name.', nameOf(path));
  }
  if (target?.toLowerCase().endsWith(SOURCE_SUFFIX))
    throw new UsageError(`This is a source's name. Call the log ${logBeside(target)}.`, target);
}

async function recordOne(path: string, target: string | undefined, defaultRules: RuleSet): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.fine;
  await DraftFile.publish(target, async (draft) => {
    refuseToOverwrite(path, target);
    const { kind, projector, diagnostics } = await readGame(path, {
      defaultRules,
      begin(rules) {
        draft.write(headerLine(rules));
        return new Projector(rules);
      },
      step: (command, events) => draft.write(stepLine(command, events)),
    });
    // Sealing a log again would hide whatever was wrong with it.
    if (kind === 'log')
      throw new UsageError(
        'This is a log already. Record its .mino file, or check it with "mino replay".',
        nameOf(path),
      );
    refuseEmptyPipe(path, projector.length + diagnostics.length);
    status = report(path, diagnostics);
    draft.write(sealLine(projector.rules, projector.length, projector.head));
    return !hasErrors(diagnostics);
  });
  return status;
}
