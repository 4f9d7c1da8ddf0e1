// Scratch's own words on a stage's monitors. An English stage never loads this.
import { own } from '#base';
import { codeFor, fetchTable } from '#sb3/locales';
import type { Player } from 'blockwright/scratch';
import type { LitElement } from 'lit';
import { languageOf } from '../shared/messages.js';

/** The language that each player was last given. */
const given = new WeakMap<object, string>();

/** A sprite's name may come before a label, and a list's length after it. */
const rewording = (words: Record<string, string>) => (english: string) => {
  const [, length] = /^length (\d+)$/.exec(english) ?? [];
  if (length) return words['length {length}']?.replace('{length}', length) ?? english;
  return english.replace(/(?<=^|: )[^:]+$/, (label) => own(words, label) ?? label);
};

export async function followLanguage(stage: LitElement & { player?: Player }): Promise<void> {
  const [{ player }, code] = [stage, codeFor(languageOf(stage)) ?? 'en'];
  if (!player || given.get(player) === code) return;
  given.set(player, code);
  const table = code === 'en' ? undefined : await fetchTable(code).catch(() => undefined);
  if (given.get(player) !== code) return;
  player.reword(rewording(table?.words ?? {}));
  stage.requestUpdate();
}
