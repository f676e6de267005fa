// The short names of a step's phases.
import { entry, fixed } from '../../entry';

export const PHASE = {
  'phase.before': fixed('before', '전'),
  'phase.after': fixed('after', '후'),
  'phase.set': fixed('set', '설정'),
  'phase.spawned': fixed('spawned', '등장'),
  'phase.moved': fixed('moved', '이동'),
  'phase.turned': fixed('turned', '회전'),
  'phase.kicked': fixed('kicked', '월킥'),
  'phase.blocked': fixed('blocked', '막힘'),
  'phase.held': fixed('held', '홀드'),
  'phase.locked': fixed('locked', '고정'),
  'phase.raised': fixed('raised', '방해 줄'),
  'phase.spun': fixed('spun', '스핀'),
  'phase.cleared': fixed('cleared', '지워짐'),
  'phase.ended': fixed('ended', '게임 오버'),
  'phase.beforeStep': fixed('before this step', '이 단계를 하기 전'),
  'phase.try': entry<{ number: number }>(
    ({ number }) => `try ${number}`,
    ({ number }) => `시도 ${number}`,
  ),
};
