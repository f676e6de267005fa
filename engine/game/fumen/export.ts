import { decoder, encoder, Field, type EncodePage } from 'tetris-fumen';
import { msg, type Conversion, type Message } from '../../core';
import type { GameDocument } from '../play/document';
import { MAX_FUMEN_LENGTH } from './find';
import { FUMEN_HEIGHT, isInFumen, ROTATIONS, type FumenPage } from './page';
import { pagesOf } from './pages';
import { isQuiz } from './quiz';
import { whyUnsupported } from './unsupported';

const MAX_STEPS = 50_000;
/** Fumen's limit, measured after escaping. Escaping turns one Korean character into six. */
const MAX_COMMENT_LENGTH = 4095;

/** A comment that starts like a quiz but is not valid. tetris-fumen throws on these. */
const INVALID_QUIZ = /^#Q=(?!\s*\[\s*[IJLOSTZ]?\s*]\s*\(\s*[IJLOSTZ]?\s*\))/i;

/** Shortens a comment to fit. tetris-fumen would cut it in the middle of a character. */
function fitted(comment: string): string {
  const safe = INVALID_QUIZ.test(comment) ? ` ${comment}` : comment;
  if (escape(safe).length <= MAX_COMMENT_LENGTH) return safe;
  let room = MAX_COMMENT_LENGTH;
  for (const { segment, index } of new Intl.Segmenter().segment(safe.slice(0, MAX_COMMENT_LENGTH + 1)))
    if ((room -= escape(segment).length) < 0) return safe.slice(0, index);
  return safe;
}

function encodePage({ rows, garbage, pose, comment, flags }: FumenPage): EncodePage {
  return {
    field: Field.create(rows.slice(-FUMEN_HEIGHT).join('').replaceAll('.', '_'), garbage?.replaceAll('.', '_')),
    operation:
      pose && isInFumen(pose)
        ? { type: pose.piece, rotation: ROTATIONS[pose.facing], x: pose.x, y: pose.y }
        : undefined,
    comment: fitted(comment),
    flags: {
      lock: !flags.includes('no lock'),
      rise: flags.includes('rise'),
      mirror: flags.includes('mirror'),
      colorize: !flags.includes('classic colours'),
    },
  };
}

/** The kinds of statement in the game that a fumen cannot store. */
function leftOut({ entries, timeline }: GameDocument, pages: readonly FumenPage[]): Message[] {
  const hasQuiz = pages.some(({ comment }) => isQuiz(comment));
  const types = new Set(timeline.steps.map(({ command }) => command.type));
  // A piece that is queued just before its `reach` is not lost, since its page shows it.
  const hasQueue = timeline.steps.some(
    ({ command }, index) =>
      command.type === 'queue' && !(command.pieces.length === 1 && timeline.steps[index + 1]?.command.type === 'reach'),
  );
  const kinds: [Message, boolean][] = [
    [msg('fumen.queue'), types.has('seed') || (hasQueue && !hasQuiz)],
    [msg('fumen.hold'), types.has('hold') && !hasQuiz],
    [
      msg('fumen.moves'),
      (['left', 'right', 'down', 'fall', 'cw', 'ccw', 'flip'] as const).some((type) => types.has(type)),
    ],
    [msg('fumen.expectations'), entries.some(({ kind }) => kind === 'check')],
  ];
  return kinds.filter(([, isUsed]) => isUsed).map(([kind]) => kind);
}

export function exportFumen(document: GameDocument): Conversion {
  const { rules, timeline } = document;
  const unsupported = whyUnsupported(rules);
  if (unsupported) return { code: 'other-rules', message: unsupported };
  if (timeline.length > MAX_STEPS)
    return { code: 'limit', message: msg('fumen.tooManySteps', { steps: timeline.length, most: MAX_STEPS }) };

  const pages = pagesOf(document).map((page) => {
    const summary = rules.summarize(timeline.stateAt(page.steps));
    return { ...page, rows: 'board' in summary ? summary.board : [] };
  });
  const text = encoder.encode(pages.map(encodePage));
  const decoded = decoder.decode(text);
  const warning = (trouble: Message, applies: (page: FumenPage, index: number) => boolean): Message[] => {
    const numbers = pages.flatMap((page, index) => (applies(page, index) ? [index + 1] : []));
    return numbers.length > 0 ? [msg('fumen.onPages', { pages: numbers, trouble })] : [];
  };
  const lost = leftOut(document, pages);
  return {
    text,
    warnings: [
      ...(lost.length > 0 ? [msg('fumen.leftOut', { lost })] : []),
      ...warning(
        msg('fumen.tooHigh', { rows: FUMEN_HEIGHT }),
        ({ rows, pose }) => rows.length > FUMEN_HEIGHT || (pose !== undefined && !isInFumen(pose)),
      ),
      ...warning(msg('fumen.commentChanged'), ({ comment }, index) => decoded[index]?.comment !== comment),
      ...pages.flatMap(({ skippedComment: text }, index) =>
        text === undefined
          ? []
          : msg('fumen.onPages', { pages: [index + 1], trouble: msg('fumen.commentSkipped', { text }) }),
      ),
      ...(text.length > MAX_FUMEN_LENGTH
        ? [msg('fumen.cannotReturn', { length: text.length, most: MAX_FUMEN_LENGTH })]
        : []),
    ],
  };
}
