// The search for a change of one line that mends a solution.
import { entry, fixed } from '../../entry';

export const FIX = {
  'fix.trying': entry<{ number: number; count: number }>(
    ({ number, count }) => `Looking for a fix: edit ${number} of ${count}`,
    ({ number, count }) => `고칠 방법을 찾는 중: 수정 ${count}개 중 ${number}번째`,
  ),
  'fix.verifying': entry<{ line: number }>(
    ({ line }) => `Checking an edit of line ${line} with a whole hunt`,
    ({ line }) => `${line}번째 줄의 수정을 전체 입력으로 확인하는 중`,
  ),
  'fix.found': entry<{ line: number }>(
    ({ line }) => `With this change to line ${line}, the program passes a whole hunt:`,
    ({ line }) => `${line}번째 줄을 이렇게 바꾸면 모든 시험을 통과합니다.`,
  ),
  'fix.none': fixed('Mino found no change of one line that mends it.', '한 줄만 바꿔서 고치는 방법은 찾지 못했습니다.'),
  'fix.otherProblem': entry<{ rules: string }>(
    ({ rules }) => `The answers are right for ${rules}. If that is your problem, hunt again under those rules.`,
    ({ rules }) => `${rules} 규칙으로는 답이 맞습니다. 그 문제를 풀고 있다면 그 규칙으로 다시 찾아보세요.`,
  ),
  'fix.prints': fixed(
    'Remove the debug prints, and Mino will look for a fix.',
    '디버그 출력을 지우면 Mino가 고칠 방법을 찾아봅니다.',
  ),
  'fix.outdated': fixed(
    'The source has changed since the hunt, so the fix was not applied. Try again.',
    '반례를 찾은 뒤에 소스가 바뀌어서 수정을 적용하지 않았습니다. 다시 시도하세요.',
  ),
  'fix.problem': entry<{ after: string }>(
    ({ after }) => `The solution passes a whole hunt if this line ${after ? `is: ${after}` : 'is removed'}`,
    ({ after }) =>
      after ? `이 줄을 다음과 같이 바꾸면 모든 시험을 통과합니다: ${after}` : '이 줄을 지우면 모든 시험을 통과합니다',
  ),
  'fix.apply': fixed('Apply the Fix', '수정 적용'),
};
