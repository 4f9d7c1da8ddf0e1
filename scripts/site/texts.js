// The site's own texts. A page holds the English, and fetches `texts/<tag>.json` for another language.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineMessages, fillIn } from '#base';
import { parse } from 'yaml';
import { tableOf, translatedTags } from '../languages/files.js';

export const { english: SITE } = defineMessages('site', {
  site: 'Site',
  pages: 'Pages',
  language: 'Language',
  studio: 'Studio',
  scratch: 'Scratch',
  scratchStudio: 'Scratch studio',
  blocksworld: 'Blocksworld',
  lessons: 'Lessons',
  stories: 'Stories',
  manual: 'Manual',
  api: 'API',
  unit: '{title} (unit)',
  inEnglish: 'This page is in English.',
});

/** The titles of the lessons or the units, by `lesson/<folder>` or `unit/<folder>`. */
function titlesOf(kind, tag, texts) {
  return readdirSync(`stories/${kind}s`).flatMap((name) => {
    const file = `stories/${kind}s/${name}/${kind}.${tag}.yaml`;
    const title = existsSync(file) && parse(readFileSync(file, 'utf8'))?.title;
    const text = kind === 'unit' ? (texts.unit ?? SITE.unit) : '{title}';
    return title ? [[`${kind}/${name}`, fillIn(text, { title })]] : [];
  });
}

export const siteTexts = () =>
  translatedTags().map((tag) => {
    const table = tableOf(tag);
    const texts = Object.fromEntries(Object.keys(SITE).map((key) => [key, table[`site.${key}`]]));
    const titles = ['lesson', 'unit'].flatMap((kind) => titlesOf(kind, tag, texts));
    return [`texts/${tag}.json`, JSON.stringify({ ...texts, ...Object.fromEntries(titles) })];
  });
