// What the signs on a board mean.
import { fixed } from '../../entry';

export const LEGEND = {
  'legend.landed': fixed('just landed', '방금 놓임'),
  'legend.cleared': fixed('cleared', '사라진 줄'),
  'legend.overflowed': fixed('pushed out', '밀려난 줄'),
  'legend.tried': fixed('tried', '시도한 자리'),
  'legend.obstacle': fixed('in the way', '걸린 곳'),
  'legend.corner': fixed('filled corner', '막힌 모서리'),
  'legend.differs': fixed('differs', '다른 칸'),
  'legend.changed': fixed('just changed', '방금 바뀐 칸'),
  'legend.pivot': fixed('pivot', '회전축'),
  'legend.before': fixed('before the rotation', '회전하기 전 자리'),
  'legend.ghost': fixed('where it would land', '떨어질 자리'),
  'legend.hidden': fixed('hidden rows', '보이지 않는 줄'),
  'legend.light': fixed('light zone', '연한 칸'),
};
