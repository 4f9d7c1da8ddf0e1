/* Blockly's own words in other languages than English, which never loads this. */
import type { Table } from '#base';
import { fetchTexts, replacementOf } from '../messages.js';

export const TABLES = new Map([
  ['ar', () => import('blockly/msg/ar')],
  ['es', () => import('blockly/msg/es')],
  ['fr', () => import('blockly/msg/fr')],
  ['pt', () => import('blockly/msg/pt-br')],
]);

const named = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name);

/** What a learner can meet and some of those tables lack. They are our texts, under `blockly.`. */
export const LACKING = [
  ...named('ANNOUNCE_MOVE_', 'AFTER AROUND BEFORE CANCELED INSIDE OF TO WORKSPACE'),
  ...named('ANNOUNCE_', 'CANT_SCROLL_FURTHER'),
  ...named('ANNOUNCE_SCROLLED_', 'DOWN LEFT RIGHT UP'),
  ...named('ARIA_LABEL_', 'BUTTON COMMENT COMMENT_COLLAPSE COMMENT_EXPAND HEADING'),
  ...named('ARIA_TYPE_FIELD_', 'CHECKBOX DROPDOWN IMAGE INPUT NUMBER TEXT_INPUT'),
  ...named('BLOCK_LABEL_', 'BEGIN_PREFIX BEGIN_STACK COLLAPSED CONTAINER DISABLED HAS_BRANCHES'),
  ...named('BLOCK_LABEL_', 'HAS_INPUT HAS_INPUTS REPLACEABLE STACK_BLOCKS STATEMENT'),
  ...named('BLOCK_LABEL_', 'TOOLBOX_CATEGORY VALUE'),
  ...named('BUBBLE_LABEL_', 'COMMENT DEFAULT WARNING'),
  ...named('FIELD_LABEL_', 'CHECKBOX_CHECKED CHECKBOX_UNCHECKED EDIT_PREFIX EMPTY OPTION_INDEX'),
  ...named('ICON_LABEL_', 'COMMENT_CLOSED COMMENT_OPEN DEFAULT WARNING_CLOSED WARNING_OPEN'),
  ...named('INPUT_LABEL_', 'EMPTY END_STATEMENT INDEX STATEMENT VALUE'),
  ...named('KEYBOARD_NAV_', 'BLOCK_NAVIGATION_HINT FLYOUT_LABEL_HINT WORKSPACE_NAVIGATION_HINT'),
  ...named('SCREENREADER_', 'HINT MODE_DISABLED MODE_ENABLED'),
  ...named('WORKSPACE_CONTENTS_', 'BLOCKS_MANY BLOCKS_ONE BLOCKS_ZERO COMMENTS_MANY COMMENTS_ONE'),
  ...named('WORKSPACE_', 'LABEL_1_STACK LABEL_FLYOUT_WORKSPACE LABEL_MANY_STACKS LABEL_PLAIN'),
  ...named('WORKSPACE_', 'ROLEDESCRIPTION'),
  ...named('', 'CURRENT_BLOCK_ANNOUNCEMENT NO_PARENT_ANNOUNCEMENT PARENT_BLOCKS_ANNOUNCEMENT'),
  ...named('', 'ALT_KEY BACKSPACE_KEY CONTEXT_MENU_KEY DELETE_KEY ENTER_KEY ESCAPE'),
  ...named('', 'SHIFT_KEY SPACE_KEY'),
];

/**
 * Fetches what a canvas needs in a language, with the part that holds the key `texts`, and gives a
 * way to Blockly's words. What cannot be fetched stays English.
 */
export async function fetchWords(lang: string, texts: string): Promise<() => Table> {
  const [table] = await Promise.all([
    TABLES.get(lang.split('-')[0]!)?.().catch(() => undefined),
    fetchTexts(lang, ['blockly.', texts]),
  ]);
  const ours = (key: string) => {
    const text = replacementOf(`blockly.${key}`, lang)?.replace(/\{(\d)\}/g, '%$1');
    return text === undefined ? [] : [[key, text]];
  };
  return () => ({ ...table, ...Object.fromEntries(LACKING.flatMap(ours)) });
}
