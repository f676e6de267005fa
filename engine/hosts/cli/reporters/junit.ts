// Reports as JUnit XML. Programs read it, so it is always in English.
import { outcomeOf, type Finding, type Outcome, type Report } from '../../../checks/shared';
import { inEnglish, oneLine } from '../../../core';
import { xmlElement, xmlText } from '../../../game';
import { findingText } from './finding-text';

interface TestCase {
  readonly file: string;
  readonly failing: readonly Finding[];
  readonly seconds: number;
}

export interface TimedReport {
  readonly report: Report;
  readonly seconds: number;
}

/** One failing case for each file that findings point at, or else one passing case for what was checked. */
function casesOf({ report: { target, findings }, seconds }: TimedReport): TestCase[] {
  const failing = findings.filter(({ grade }) => grade !== 'note');
  const fileOf = ({ place }: Finding): string => place?.file ?? target;
  const files = failing.length === 0 ? [target] : [...new Set(failing.map(fileOf))];
  return files.map((file) => ({
    file,
    failing: failing.filter((finding) => fileOf(finding) === file),
    seconds: seconds / files.length,
  }));
}

function caseXml({ file, failing, seconds }: TestCase): string {
  const [name, [first]] = [oneLine(file), failing];
  const tag = outcomeOf(failing) === 'error' ? 'error' : 'failure';
  const text = xmlText(failing.map((finding) => findingText(finding, inEnglish)).join('\n'));
  const content = first && xmlElement(tag, { message: inEnglish(first.title), type: first.id }, text);
  return `${xmlElement('testcase', { name, classname: 'mino', file: name, time: seconds.toFixed(3) }, content)}\n`;
}

export function junitXml(suiteName: string, reports: readonly TimedReport[]): string {
  const cases = reports.flatMap(casesOf);
  const countOf = (outcome: Outcome): number => cases.filter(({ failing }) => outcomeOf(failing) === outcome).length;
  const attributes = {
    name: suiteName,
    tests: cases.length,
    failures: countOf('failed'),
    errors: countOf('error'),
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
  const suite = xmlElement('testsuite', attributes, `\n${cases.map(caseXml).join('')}`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xmlElement('testsuites', attributes, suite)}`;
}
