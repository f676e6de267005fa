// The page that needs no install.
import { languageOf, msg } from '../../../engine/core';
import { embeddedData } from '../../../engine/editor';
import { setLanguage } from '../words';
import { exampleFile } from './example';
import { keptLanguage, Memory } from './memory';
import { WebPage } from './page';
import { fileIn } from './share';

async function main(): Promise<void> {
  const json = document.getElementById('data')?.textContent ?? '';
  const data = embeddedData(json);
  setLanguage(keptLanguage() ?? data.language ?? languageOf(navigator.language) ?? 'en');

  let isDamaged = false;
  const shared = await fileIn(location.hash).catch(() => void (isDamaged = true));
  const memory = new Memory(json);
  const page = new WebPage(memory.load(data.files.length > 0 ? data.files : [exampleFile()]), memory, data.summary);
  document.body.append(page.root);
  if (isDamaged) page.tell(msg('page.badLink'));
  if (shared) page.add(shared);
  // Once the shared game is stored, a reload must show the user's edits to it, and the link the game as it was shared.
  if (shared && page.keep()) history.replaceState(null, '', location.href.replace(location.hash, ''));

  window.addEventListener('hashchange', () => location.reload());
  window.addEventListener('pagehide', () => page.keep());
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void page.open(file);
  });
  // A paste outside the editor is a whole game, or what a program printed for this one.
  window.addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && !(target instanceof Element && target.closest('.cm-editor, textarea'))) page.pasteOutsideEditor(text);
  });
}

void main();
