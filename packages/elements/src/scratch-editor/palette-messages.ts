import { defineMessages, type Messages, type Table } from '#base';
import { loadedGrammar } from '#sb3/editing';
import { languageOf, localize, replacementOf, type TranslatorOf } from '../shared/messages.js';
import { blockLanguageOf, pageLanguageOf } from './block-language.js';
import type { EditorContext } from './context.js';
import { messages as editorMessages } from './messages.js';

export const paletteMessages = defineMessages('scratch-palette', {
  newMessage: 'New message',
  addSound: 'Add a sound',
  rename: 'Rename “{name}”',
  renameIt: 'Rename',
  delete: 'Delete “{name}”',
  deleteIt: 'Delete',
  deleteUses:
    '{count} block uses it, and will be deleted too.|{count} blocks use it, and will be deleted too.',
  deleteUnused: 'No block uses it.',
  global: 'For all sprites',
  hidden: '{name} (all sprites)',
  color: 'Color',
  saturation: 'Saturation',
  brightness: 'Brightness',
  pick: 'Pick a color from the stage',
  pickHint: 'Click the color that you want, or use the arrow keys.',
  pickIt: 'Use this color',
  sign: 'Plus or minus',
  lower: 'Lower notes',
  higher: 'Higher notes',
  noteNames: 'C C♯ D E♭ E F F♯ G G♯ A B♭ B',
  makeBlock: 'Make a block',
  editBlock: 'Edit the block',
  edit: 'Edit',
  ok: 'OK',
  blockName: 'block name',
  'part.label': 'Label',
  'part.value': 'Number or text input',
  'part.condition': 'Condition input',
  'sample.label': 'label text',
  'sample.value': 'number or text',
  'sample.condition': 'condition',
  addInput: 'Add an input',
  addLabel: 'Add a label',
  earlier: 'Move earlier',
  later: 'Move later',
  removePart: 'Remove this part',
  warp: 'Run without screen refresh',
  needsName: 'Give it a name.',
  sameInputs: 'Two inputs are called “{name}”. Give each its own name.',
  'text.hello': 'Hello!',
  'text.hmm': 'Hmm...',
  'text.question': "What's your name?",
  'text.thing': 'thing',
  'text.apple': 'apple',
  'text.banana': 'banana',
  'text.message': 'message1',
  noMotion: 'The stage does not move.',
});

/**
 * Scratch's own word serves where the interface has none in the language of the blocks, as for the
 * categories under `lang="de"`.
 */
function localizeWithBlocks<English extends Table>(
  context: EditorContext,
  table: Messages<English>,
): TranslatorOf<typeof table> {
  const t = localize(context.host, table);
  return (key, values) => {
    const [{ host }, language] = [context, blockLanguageOf(context)];
    const isOurs =
      language === pageLanguageOf(host) && replacementOf(`${table.scope}.${key}`, languageOf(host));
    const word = !isOurs && loadedGrammar(language)?.spoken.words.get(table.english[key]!);
    return word || t(key, values);
  };
}

/** The ways to these texts and to the editor's own. */
export const textsOf = (context: EditorContext) => ({
  t: localizeWithBlocks(context, paletteMessages),
  editor: localizeWithBlocks(context, editorMessages),
});
