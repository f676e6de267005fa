import { msg } from '../../../core';
import { Course } from '../course';
import type { Knowledge } from '../knowledge';
import { times, type Trial } from '../protocol';
import type { Session } from '../session';
import { differencesOf, isAboutScore, picturesMatch } from './compare';
import { actionIn, type Lead } from './lead';

/**
 * A piece that passes through a wall above the picture is not seen to. So each piece is moved to the wall up there
 * twice, once with an extra press. The wall should block that press, so the two games must look the same.
 */
export async function hiddenWallLeads(session: Session, { model, survey }: Knowledge): Promise<Lead[]> {
  const { width } = model.frame;
  const pairs = model.digits.flatMap((digit) =>
    (['left', 'right'] as const).flatMap((side) => {
      const course = new Course(model, digit);
      if (
        survey.walls !== 'solid' ||
        survey.fallsBeforeSteering > 0 ||
        !model.has(side) ||
        course.cells.every((cell) => model.frame.shows(cell))
      )
        return [];
      const presses = Math.abs(course.pose.x - course.shift(side === 'left' ? -width : width).pose.x);
      return [0, 1].map((more): Trial => ({
        pieces: digit,
        stack: [],
        keys: [...times(presses + more, side), ...times(6, 'fall')],
      }));
    }),
  );
  const played = await session.playUnrecorded(pairs);
  const playbacks = played.filter((_, index) => index % 2 === 1 && picturesMatch(model, played[index - 1] ?? _));
  return [
    {
      id: 'through-wall-above',
      model,
      playbacks,
      locate: (playback) => differencesOf(model, playback).find((difference) => !isAboutScore(difference))?.step,
      describe: (example) => msg('finding.wallAbove', actionIn(example)),
      isMinimal: true,
    },
  ];
}
