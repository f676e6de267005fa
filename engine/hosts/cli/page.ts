import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageWith, type PageData } from '../../editor';
import { chosenLanguage } from './language';

/** The build writes the page beside the folder of the command's chunks. */
export function pageHtml(data: PageData): string {
  const page = readFileSync(join(__dirname, '..', 'mino.html'), 'utf8');
  // English may be only the default, so in that case let the reader's browser choose.
  return pageWith(page, { ...data, language: chosenLanguage(process) === 'en' ? undefined : chosenLanguage(process) });
}
