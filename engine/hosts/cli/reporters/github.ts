// A report as GitHub's workflow commands, each of which becomes an annotation.
import { isAbsolute, relative, sep } from 'node:path';
import { blockLines, type Report, type SourcePlace } from '../../../checks/shared';
import { printable } from '../../../core';
import { isTaken } from '../../node/paths';
import { say } from '../language';

type Level = 'error' | 'warning' | 'notice';

/** GitHub resolves a path from the repository's root, which is not the current folder under `working-directory`. */
function fromRepositoryRoot(file: string): string {
  const root = process.env['GITHUB_WORKSPACE'];
  const path = root && isTaken(file) ? relative(root, file) : file;
  return (path.startsWith(`..${sep}`) || isAbsolute(path) ? file : path).replaceAll(sep, '/');
}

function escaped(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}

function annotation(level: Level, title: string, { file, line, column }: SourcePlace, text: string): string {
  const properties = Object.entries({ file: fromRepositoryRoot(file), line, col: line && (column ?? 1), title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,\r\n]/g)}`);
  return `::${level} ${properties.join()}::${escaped(text, /[%\r\n]/g)}`;
}

/** `title` is the command that GitHub shows the annotations under. */
export function annotationsOf(title: string, { target, findings, warnings }: Report): string[] {
  return [
    ...warnings.map((warning) => annotation('warning', title, { file: target }, say(warning))),
    ...findings.map((finding) => {
      const text = [say(finding.title), ...blockLines(finding.body, say)].join('\n');
      return annotation(finding.grade === 'note' ? 'notice' : 'error', title, finding.place ?? { file: target }, text);
    }),
  ];
}
