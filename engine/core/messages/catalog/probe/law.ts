// How a game breaks each law.
import { entry } from '../../entry';

export interface Action {
  key: string;
  piece: string;
}

export type Both = readonly [en: string, ko: string];

const LAWS = {
  'through-wall': ({ key, piece }) => [
    `"${key}" takes ${piece} through a wall or the floor, and the tiles outside are lost.`,
    `"${key}" 키에 ${piece} 조각이 벽이나 바닥을 뚫고 나가, 밖으로 나간 타일이 사라집니다.`,
  ],
  'move-into-stack': ({ key, piece }) => [
    `"${key}" moves ${piece} sideways through tiles of the stack.`,
    `"${key}" 키에 ${piece} 조각이 쌓인 타일을 뚫고 옆으로 움직입니다.`,
  ],
  'move-refused': ({ key, piece }) => [
    `"${key}" does not move ${piece}, although it has room.`,
    `자리가 있는데도 "${key}" 키에 ${piece} 조각이 움직이지 않습니다.`,
  ],
  'turn-changes-shape': ({ key, piece }) => [
    `"${key}" gives ${piece} another shape, instead of rotating it.`,
    `"${key}" 키로 돌리면 ${piece} 조각이 다른 모양이 됩니다.`,
  ],
  'turn-into-stack': ({ key, piece }) => [
    `"${key}" rotates ${piece} into the stack: it overlaps tiles that are there.`,
    `"${key}" 키로 돌린 ${piece} 조각이 쌓인 타일과 겹칩니다.`,
  ],
  'kick-into-stack': ({ key, piece }) => [
    `"${key}" kicks ${piece} into the stack: after the kick, the piece overlaps other tiles.`,
    `"${key}" 키로 돌릴 때 킥으로 밀린 ${piece} 조각이 쌓인 타일과 겹칩니다.`,
  ],
  'hold-into-stack': () => [
    '"hold" brings a piece in where it overlaps the stack.',
    '"hold" 키로 꺼낸 조각이 쌓인 타일과 겹칩니다.',
  ],
  'falls-through': ({ key, piece }) => [
    `"${key}" takes ${piece} down through tiles of the stack.`,
    `"${key}" 키에 ${piece} 조각이 쌓인 타일을 뚫고 내려갑니다.`,
  ],
  'locks-in-air': ({ key, piece }) => [
    `"${key}" locks ${piece} in mid-air, with room below it.`,
    `아래에 자리가 있는데도 "${key}" 키에 ${piece} 조각이 공중에서 고정됩니다.`,
  ],
  'spawn-erases-tiles': () => [
    'A spawn erases tiles of the stack, and the game goes on.',
    '새 조각이 나오면서 쌓인 타일을 지우고, 게임은 계속됩니다.',
  ],
  'top-row-stays': () => [
    'A clear does not move or remove the top row. The loop over the rows probably skips that row.',
    '줄을 지울 때 내려오거나 지워져야 할 맨 윗행이 그대로 남습니다. 행을 도는 반복문이 이 행을 빠뜨립니다.',
  ],
  'row-not-cleared': () => ['A full row is not cleared.', '가득 찬 행이 지워지지 않습니다.'],
  'clear-loses-tiles': () => [
    'A clear loses tiles that were not in a full row.',
    '줄을 지울 때 가득 찬 행에 있지 않던 타일까지 사라집니다.',
  ],
  'clear-misplaces-tiles': () => [
    'After a clear, the rows above are not shifted down as they should be.',
    '줄을 지운 뒤 위의 행들이 제대로 내려오지 않습니다.',
  ],
  'clear-leaves-stray-tiles': () => [
    'After a clear, the new piece leaves stray tiles behind. It is drawn before the full rows go, so the clear shifts it too.',
    '줄을 지운 뒤 새 조각이 타일을 남기고 갑니다. 가득 찬 행을 지우기 전에 조각을 그려서, 조각도 함께 내려가기 때문입니다.',
  ],
  'split-clear': () => [
    'Tiles are lost or misplaced when two full rows have another row between them.',
    '가득 찬 행들 사이에 다른 행이 끼어 있으면, 지울 때 타일이 사라지거나 엉뚱한 곳에 놓입니다.',
  ],
  'lock-changes-stack': ({ piece }) => [
    `When ${piece} locks, tiles are lost or appear, although no row is full.`,
    `가득 찬 행이 없는데도 ${piece} 조각이 고정될 때 타일이 사라지거나 생깁니다.`,
  ],
  'move-changes-stack': ({ key }) => [`"${key}" erases tiles of the stack.`, `"${key}" 키에 쌓인 타일이 지워집니다.`],
  'piece-changes': ({ key, piece }) => [
    `After "${key}", ${piece} has lost or gained tiles.`,
    `"${key}" 키를 누르면 ${piece} 조각의 타일이 줄거나 늘어납니다.`,
  ],
} satisfies Record<string, (action: Action) => Both>;

export const LAW = {
  'law.broken': entry<Action & { law: keyof typeof LAWS }>(
    (args) => LAWS[args.law](args)[0],
    (args) => LAWS[args.law](args)[1],
  ),
};
