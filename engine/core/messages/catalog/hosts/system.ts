// Errors from the operating system.
import { entry, fixed } from '../../entry';

const ATTEMPTS = { read: '읽을', write: '쓸', list: '목록을 볼', save: '저장할', run: '실행할' };

export type Attempt = keyof typeof ATTEMPTS;

/** A rarer error keeps the system's English. */
const ERRORS: Readonly<Record<string, string>> = {
  ENOENT: '그런 파일이나 폴더가 없습니다',
  EACCES: '권한이 없습니다',
  EPERM: '허용되지 않는 작업입니다',
  EISDIR: '파일이 아니라 폴더입니다',
  ENOTDIR: '폴더가 아닙니다',
  ENOSPC: '디스크에 남은 공간이 없습니다',
  EROFS: '읽기 전용 파일 시스템입니다',
  ELOOP: '심볼릭 링크가 꼬리를 물고 있습니다',
  EFBIG: '파일이 너무 큽니다',
  ENAMETOOLONG: '이름이 너무 깁니다',
  EMFILE: '열려 있는 파일이 너무 많습니다',
  EBUSY: '다른 곳에서 사용 중입니다',
  EIO: '입출력 오류입니다',
};

export const SYSTEM = {
  'system.cannot': entry<{ attempt: Attempt; name: string; description: string }>(
    ({ attempt, description }) => `Cannot ${attempt} it: ${description}.`,
    ({ attempt, name, description }) => `${ATTEMPTS[attempt]} 수 없습니다: ${ERRORS[name] ?? description}.`,
  ),
  'system.readOnly': fixed('Cannot write it: it is read-only.', '쓸 수 없습니다: 읽기 전용 파일입니다.'),
  'system.writeFolder': fixed('Cannot write it: it is a folder.', '쓸 수 없습니다: 파일이 아니라 폴더입니다.'),
  'system.badName': fixed(
    'Cannot read it: its name is not UTF-8. Rename it.',
    '읽을 수 없습니다: 이름이 UTF-8이 아닙니다. 이름을 바꾸세요.',
  ),
  'system.notAFile': fixed(
    'Cannot read it: it is a pipe or a device, not a file.',
    '읽을 수 없습니다: 파일이 아니라 파이프나 장치입니다.',
  ),
};
