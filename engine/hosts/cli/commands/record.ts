import { FailureError, hasErrors, msg } from '../../../core';
import { headerLine, logBeside, RULES_SUFFIX, sealLine, SOURCE_SUFFIX, stepLine, type RuleSet } from '../../../game';
import { reportDiagnostics, warn } from '../diagnostics';
import { discover, namesOneFile } from '../discover';
import { DraftFile } from '../draft-file';
import { eachFile } from '../each-file';
import { warningsIfEmpty } from '../empty';
import { EXIT, type ExitStatus } from '../exit';
import { isPipe, nameOf, readGame, STDIN } from '../input';
import { say } from '../language';
import { refuseToOverwrite, targetOf } from '../output';
import { print } from '../terminal';

export interface RecordOptions {
  readonly rules: RuleSet;
  readonly output?: string;
  readonly update?: boolean;
}

export async function record(paths: readonly string[], { rules, output, update }: RecordOptions): Promise<ExitStatus> {
  const [first = STDIN] = paths;
  if (!update && paths.length <= 1 && namesOneFile(first)) return recordOne(first, targetOf(output), rules);
  if (output !== undefined) throw new FailureError('usage', msg('cli.oneOutput'));
  if (paths.length === 0 || paths.some(isPipe)) throw new FailureError('usage', msg('cli.pipeHasNoPlace'));
  return eachFile(discover(paths), async (path) => {
    const status = await recordOne(path, logBeside(path), rules);
    if (status !== EXIT.badInput) print(say(msg('cli.recorded', { file: logBeside(path) })));
    return status;
  });
}

async function recordOne(path: string, target: string | undefined, defaultRules: RuleSet): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.fine;
  refuseToOverwrite(path, target, [SOURCE_SUFFIX, RULES_SUFFIX]);
  await DraftFile.publish(target, async (draft) => {
    const reading = await readGame(path, {
      defaultRules,
      onPlayed(played) {
        if (played.kind === 'step') draft.write(stepLine(played));
        else if (played.kind === 'rules') draft.write(headerLine(played.rules));
      },
    });
    const { kind, rules, steps, state, diagnostics } = reading;
    // Recording a log again would hide any damage in it.
    if (kind === 'log') throw new FailureError('usage', msg('cli.logAlready'), nameOf(path));
    warn(path, warningsIfEmpty(path, { ...reading, checks: 0 }));
    status = reportDiagnostics(path, diagnostics);
    draft.write(sealLine(rules, steps, state));
    return !hasErrors(diagnostics);
  });
  return status;
}
