// Input past a limit of docs/limits.md.
import { entry } from '../../entry';
import { grouped } from '../../notation';

export const LIMIT = {
  'limit.errors': entry<{ most: number; readsOn: boolean }>(
    ({ most, readsOn }) =>
      `There are more than ${most} errors. ${readsOn ? 'Those from here on are not listed.' : 'Reading stopped here.'}`,
    ({ most, readsOn }) =>
      `오류가 ${most}개를 넘습니다. ${readsOn ? '여기부터는 표시하지 않습니다.' : '여기서 읽기를 멈췄습니다.'}`,
  ),
  'limit.failures': entry<{ most: number }>(
    ({ most }) => `More than ${most} checks failed. Those from here on are not listed.`,
    ({ most }) => `실패한 검사가 ${most}개를 넘습니다. 여기부터는 표시하지 않습니다.`,
  ),
  'limit.size': entry<{ isLog: boolean; mebibytes: number }>(
    ({ isLog, mebibytes }) => `This ${isLog ? 'log' : 'file'} is larger than the limit of ${mebibytes} MiB.`,
    ({ isLog, mebibytes }) => `이 ${isLog ? '로그는' : '파일은'} 한도인 ${mebibytes} MiB보다 큽니다.`,
  ),
  'limit.line': entry<{ most: number }>(
    ({ most }) => `This line is longer than the limit of ${most} characters.`,
    ({ most }) => `이 줄은 한도인 ${most}자보다 깁니다.`,
  ),
  'limit.whole': entry<{ most: number }>(
    ({ most }) => `This command takes at most ${most} characters.`,
    ({ most }) => `이 명령은 ${most}자까지만 받습니다.`,
  ),
  'limit.editor': entry<{ file: string; lines: number; mebibytes: number }>(
    ({ file, lines, mebibytes }) =>
      `${file} is past the editor's limit of ${grouped(lines)} lines or ${mebibytes} MiB. Use "mino show FILE:LINE" and "mino replay" on the command line.`,
    ({ file, lines, mebibytes }) =>
      `${file} 파일은 편집기의 한도(${grouped(lines)}줄 또는 ${mebibytes} MiB)를 넘습니다. 명령줄에서 "mino show FILE:LINE"과 "mino replay"를 쓰세요.`,
  ),
};
