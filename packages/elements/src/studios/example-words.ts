/* What an example says to its reader comes in the reader's language. Its names and code stay. */
import { hashOf } from '#base';
import type { Project } from 'blockwright/program';
import type { Files } from 'blockwright/sb3';
import { fetchTexts, replacementOf } from '../shared/messages.js';

type Reword = (text: string) => string;

/** Changes each description of a tool, an input and so on. */
export const rewordProject = (project: Project, reword: Reword): Project =>
  JSON.parse(JSON.stringify(project), (name, value) =>
    name === 'description' && typeof value === 'string' && value ? reword(value) : value,
  );

const TITLE = /(?<=^name: ).+/;
const SPEECH = /^ *(say|ask) .*/gm;
const WORDS = /(?<=\[ ?)\p{L}[^\]]*?(?= ?\])/gu;

/** Changes a Scratch project's title, and what its sprites say. */
export function rewordScratch(files: Files, reword: Reword): Files {
  const reworded = Object.entries(files).map(([path, content]) => {
    if (typeof content !== 'string') return [path, content];
    if (path.endsWith('.yaml'))
      return [path, content.replace(TITLE, (title) => JSON.stringify(reword(title)))];
    return [path, content.replace(SPEECH, (line) => line.replace(WORDS, reword))];
  });
  return Object.fromEntries(reworded);
}

/** The texts are keyed by their English, and scripts/languages/examples.js collects them. */
export async function wordsIn(scope: string, lang: string): Promise<Reword> {
  await fetchTexts(lang, [`${scope}.`]);
  return (text) => replacementOf(`${scope}.${hashOf(text)}`, lang) ?? text;
}
