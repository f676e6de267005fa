import type { Paint } from '../../core';

/** Tiles keep their colour in every theme; all else is drawn in the theme's own ink. */
export const PAINTS: Readonly<Record<Paint, string>> = {
  red: '#ef6461',
  green: '#46b874',
  blue: '#4f9cf0',
  I: '#38c3dc',
  J: '#6588f2',
  L: '#f29b3f',
  O: '#ecca3f',
  S: '#5fc463',
  T: '#b879e8',
  Z: '#ef6461',
  X: '#9299a3',
};

export const ACCENTS = {
  cleared: '#d99a00',
  overflowed: '#d45fc4',
  alarm: '#f0342f',
  spin: '#ffd23f',
  onTile: '#14181f',
} as const;

export interface Theme {
  readonly ink: string;
  /** Left out where the picture should take the colour of what lies behind it. */
  readonly paper?: string;
}

export const THEMES = {
  light: { ink: '#24292f' },
  dark: { ink: '#e3e7ed' },
  /** A file can be opened on any background, so it brings its own. */
  file: { ink: '#24292f', paper: '#ffffff' },
} as const satisfies Record<string, Theme>;
