/* The words of Blockly's own menus and announcements, which it keeps once for the whole page. */
import * as Blockly from 'blockly/core';
import * as english from 'blockly/msg/en';
import { replacements } from '../messages.js';
import { fetchedWords } from './mounting.js';

/** A page that shares this copy of Blockly may have set its own language, which then stays. */
const isOurs = !Blockly.Msg.DUPLICATE_BLOCK;
let spoken: string | undefined;

export function speak(lang: string): void {
  const words = fetchedWords.get(lang);
  const now = String([words && lang, replacements()]);
  if (isOurs && now !== spoken) Object.assign(Blockly.Msg, english, words?.());
  spoken = now;
}
