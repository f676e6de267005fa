// What is wrong with a game's adapter, and how to fix it.
import { entry, fixed, type Nested } from '../../entry';

export const ADVICE = {
  'advice.silent': fixed(
    'The adapter gave no reply to "new 0". A reply is one line: the rows joined by /, a space, and the score or -. To start from a template: mino probe --template js',
    '어댑터가 "new 0" 명령에 답하지 않았습니다. 답은 한 줄입니다. 행들을 / 기호로 잇고, 한 칸 띄운 뒤 점수나 - 기호를 씁니다. 틀에서 시작하려면: mino probe --template js',
  ),
  'advice.died': entry<{ how: Nested }>(
    ({ how }, say) => `The adapter ended before its first reply, to "new 0": ${say(how)}`,
    ({ how }, say) => `어댑터가 첫 명령인 "new 0"에 답하기 전에 끝났습니다: ${say(how)}`,
  ),
  'advice.noFlush': fixed(
    'The adapter replies only once its input is closed. Read one line at a time, and flush after each reply: print(…, flush=True) in Python, fflush(stdout) in C, System.out.flush() in Java.',
    '어댑터가 입력이 닫힌 뒤에야 답합니다. 한 줄씩 읽고, 답할 때마다 출력 버퍼를 비우세요(flush). Python은 print(…, flush=True), C는 fflush(stdout), Java는 System.out.flush()입니다.',
  ),
  'advice.noReply': entry<{ line: string }>(
    ({ line }) =>
      `The adapter gave no picture for "${line}". Every line needs one reply, which is ? for a key that the game lacks.`,
    ({ line }) =>
      `어댑터가 "${line}" 명령에 그림으로 답하지 않았습니다. 모든 줄에 한 번씩 답해야 하고, 게임에 없는 키에는 ? 기호로 답합니다.`,
  ),
  'advice.extraReplies': fixed(
    'The adapter gave more replies than it was sent lines. Print one for each line, and none at the start.',
    '어댑터가 받은 줄보다 많이 답했습니다. 한 줄에 한 번만 답하고, 시작할 때는 그림을 출력하지 마세요.',
  ),
  'advice.exits': fixed(
    'The adapter ended, with no error, while it still had lines to answer. When the game ends, reply with " over" after the score, and go on reading.',
    '어댑터가 답할 줄을 남겨 둔 채 오류 없이 끝났습니다. 게임이 끝나면 점수 뒤에 " over"를 붙여 답하고, 계속 입력을 읽으세요.',
  ),
  'advice.ragged': fixed(
    'The rows of this reply are not all of one length, or not as many as before. Print every row, with one character for each cell.',
    '이 답은 행의 길이가 서로 다르거나 행의 수가 전과 다릅니다. 모든 행을, 한 칸에 한 글자씩 출력하세요.',
  ),
  'advice.size': entry<{ width: number; height: number }>(
    ({ width, height }) =>
      `The picture is ${width} wide and ${height} high. Mino can probe a field that is 4 to 40 wide and 6 to 64 high.`,
    ({ width, height }) =>
      `그림의 너비가 ${width}, 높이가 ${height}입니다. 너비 4~40, 높이 6~64인 필드만 살펴볼 수 있습니다.`,
  ),
  'advice.notEmpty': fixed(
    'A new game shows more than one piece. Draw an empty cell as ".", leave out the walls and the ghost piece, and empty the field at "new".',
    '새 게임에 조각 하나보다 많은 것이 보입니다. 빈 칸은 "." 기호로 그리고, 벽과 고스트는 빼고, "new" 명령에서 필드를 비우세요.',
  ),
  'advice.notDrawn': fixed(
    'The falling piece is not drawn. Draw it into the rows, along with the stack.',
    '떨어지는 조각이 그려지지 않습니다. 쌓인 블록과 함께 행에 그려 주세요.',
  ),
  'advice.doesNotFall': fixed(
    '"fall" does not move the piece down by one row. It is one tick of gravity. Draw the top row first, and draw the piece on a copy of the stack.',
    '"fall" 명령에 조각이 한 행 내려가지 않습니다. 이 명령은 중력 한 번입니다. 맨 윗행부터 출력하고, 조각은 쌓인 블록의 복사본에 그리세요.',
  ),
  'advice.stackMisplaced': fixed(
    'The adapter puts the stack in the wrong place. ROWS has the top row first, and its last row rests on the floor.',
    '어댑터가 쌓인 블록을 엉뚱한 곳에 놓습니다. ROWS는 맨 윗행이 먼저이고, 마지막 행이 바닥에 놓입니다.',
  ),
  'advice.sideways': entry<{ key: string }>(
    ({ key }) => `In mid-air, "${key}" does not move the piece ${key}. Check that it calls the right function.`,
    ({ key }) =>
      `공중에서 "${key}" 키를 눌러도 조각이 ${key === 'left' ? '왼쪽' : '오른쪽'}으로 가지 않습니다. 맞는 함수를 부르는지 확인하세요.`,
  ),
  'advice.anticlockwise': entry<{ key: 'cw' | 'ccw' }>(
    ({ key }) =>
      `"${key}" rotates the pieces ${key === 'cw' ? 'anticlockwise' : 'clockwise'}. Swap "cw" and "ccw" in the adapter. If the game rotates only one way, reply ? to the other.`,
    ({ key }) =>
      `"${key}" 키가 조각을 ${key === 'cw' ? '반시계' : '시계'} 방향으로 돌립니다. 어댑터에서 "cw" 키와 "ccw" 키를 맞바꾸세요. 한쪽으로만 도는 게임이면 다른 쪽에는 ? 기호로 답하세요.`,
  ),
  'advice.notRepeatable': entry<{ isScore: boolean }>(
    ({ isScore }) =>
      `The same lines got ${isScore ? 'two different scores' : 'two different pictures'}, shown below. The adapter may not reset everything at "new", such as the score, the level or the held piece. Or the game may be the cause: it may use a clock or random numbers, or change data that outlives one game.`,
    ({ isScore }) =>
      `같은 명령에 ${isScore ? '점수가' : '그림이'} 아래처럼 두 가지로 나왔습니다. 어댑터가 "new" 명령에서 점수, 레벨, 홀드한 조각 등을 모두 초기화하지 않는 것일 수 있습니다. 게임이 원인일 수도 있습니다. 시계나 난수를 쓰거나, 다음 판까지 남는 데이터를 바꾸는 경우입니다.`,
  ),
  'advice.noVerdict': fixed(
    'There is no verdict: the cause may be in the adapter or in the game.',
    '판정은 없습니다. 원인은 어댑터에 있을 수도, 게임에 있을 수도 있습니다.',
  ),
};
