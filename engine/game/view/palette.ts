import type { Paint } from '../../core';

/** Tiles keep their colour in every theme; everything else is drawn in the theme's text colour. */
export const PAINTS: Readonly<Record<Paint, string>> = {
  red: '#ef6461',
  green: '#46b874',
  blue: '#4f9cf0',
  yellow: '#e3b92c',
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
  /** The background. Without one, the picture is transparent. */
  readonly paper?: string;
}

export const THEMES = {
  light: { ink: '#24292f' },
  dark: { ink: '#e3e7ed' },
  /** A saved SVG may be viewed on any background, so it has its own. */
  file: { ink: '#24292f', paper: '#ffffff' },
} as const satisfies Record<string, Theme>;
