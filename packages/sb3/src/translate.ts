// `#sb3/translate`: it loads only where a project changes its language.
import { translateProject, type TranslateResult } from './editing/translate.js';
import { starterWith } from './starter.js';
import { ENGLISH, wordOf } from './text/grammar.js';
import { loadedGrammar, loadLanguage } from './text/language.js';

export { translateLoaded, translateProject } from './editing/translate.js';

/** The files of a new project, with Scratch's own name for its sprite and its greeting. */
export async function starterIn(language: string, name: string): Promise<TranslateResult> {
  await loadLanguage(language);
  const grammar = loadedGrammar(language) ?? ENGLISH;
  const sprite = grammar.spoken.words.get('Sprite{index}')?.replace('{index}', '1') ?? 'Cat';
  return translateProject(starterWith(name, sprite, wordOf(grammar, 'Hello!')), language);
}
