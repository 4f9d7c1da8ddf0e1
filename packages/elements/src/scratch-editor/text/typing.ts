// Keys, indentation and completion.
import { CATEGORIES, type Grammar } from '#sb3/editing';
import { acceptCompletion, autocompletion, clearSnippet, snippet } from '@codemirror/autocomplete';
import { defaultKeymap, insertNewlineAndIndent } from '@codemirror/commands';
import { indentOnInput, indentService } from '@codemirror/language';
import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { phrasesOf } from '../../shared/code-phrases.js';
import { textGrammarOf } from '../block-language.js';
import type { EditorContext } from '../context.js';
import { closesStack, groupAt, groupsIn, indentOf, opensStack } from './brackets.js';
import { complete, templateOf } from './completion.js';
import { insertionOf } from './insertion.js';
import { vocabularyIn, type Offer } from './vocabulary.js';

const theme = EditorView.theme({
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--_mono)', maxHeight: '15em' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 10px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--_tint)',
    color: 'var(--_text)',
  },
  '.cm-completionIcon': { width: '8px', height: '8px', padding: 0, marginInlineEnd: '8px' },
  ...Object.fromEntries(
    Object.entries(CATEGORIES).map(([id, { color }]) => [
      `.cm-completionIcon-${id}`,
      { background: color, borderRadius: '50%', opacity: 1 },
    ]),
  ),
  '.cm-snippetField': { background: 'var(--_tint)' },
});

const indentation = (grammar: Grammar) =>
  indentService.of((context, pos) => {
    const { text, from } = context.lineAt(pos, 1);
    const breaksHere = context.simulatedBreak === pos;
    if (from === 0 && !breaksHere) return 0;
    const above = context.lineAt(breaksHere ? pos : from - 1, -1).text;
    const steps = Number(opensStack(above, grammar)) - Number(closesStack(text, grammar));
    return Math.max(0, indentOf(above).length + steps * context.unit);
  });

/** A block cannot be cut in two, so Enter in one of its slots starts the line below it. */
function leaveSlot(view: EditorView): boolean {
  const { head, anchor } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const isInSlot = (at: number) => groupAt(groupsIn(line.text), at - line.from).to !== undefined;
  if (view.state.readOnly || !isInSlot(head) || !isInSlot(anchor)) return false;
  clearSnippet(view);
  view.dispatch({ selection: { anchor: line.to } });
  return insertNewlineAndIndent(view);
}

export const anyTyping = ({ host }: EditorContext): Extension => [
  indentOnInput(),
  keymap.of(defaultKeymap),
  phrasesOf(host),
];

/** Matches a line that has just become `end` or `else`. */
function closingLine({ spoken }: Grammar): RegExp {
  const words = ['end', 'else', spoken.end, spoken.else];
  return new RegExp(
    `^\\s*(${words.map((word) => word.replace(/[^\p{L}\p{M}]/gu, '.')).join('|')})$`,
    'i',
  );
}

export const scriptTyping = (context: EditorContext): Extension => [
  theme,
  indentation(textGrammarOf(context)),
  EditorState.languageData.of(() => [
    { commentTokens: { line: '//' }, indentOnInput: closingLine(textGrammarOf(context)) },
  ]),
  keymap.of([
    { key: 'Enter', run: leaveSlot },
    { key: 'Tab', run: acceptCompletion },
  ]),
  autocompletion({ override: [(asked) => complete(asked, vocabularyIn(context))] }),
];

/** The block's first slot is selected, and Tab goes on to the next, as after completion. */
export function insertOffer(view: EditorView, offer: Offer, grammar: Grammar): void {
  const { state } = view;
  const { anchor, ...changes } = insertionOf(state.doc, state.selection.main.head, offer, grammar);
  const [line = ''] = offer.text.split('\n');
  const dispatch = ({ selection, effects }: Transaction) =>
    view.dispatch({ changes, selection: selection ?? { anchor }, effects });
  // The snippet only finds the slots: the text that it would write is there already.
  const written = { state: state.update({ changes }).state, dispatch };
  snippet(templateOf(line))(written, null, anchor - line.length, anchor);
}
