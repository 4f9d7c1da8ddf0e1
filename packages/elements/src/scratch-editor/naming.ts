// The questions by which the things that blocks name are made, renamed and deleted.
import { toMessage, type Message } from '#base';
import {
  addAsset,
  addDatum,
  countUses,
  messagesIn,
  removeDatum,
  renameDatum,
  renameMessage,
  sameTarget,
  type DataKey,
  type DatumOutline,
  type TargetOutline,
} from '#sb3/editing';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Question } from '../shared/dialogs.js';
import type { EditorContext } from './context.js';
import { messages as editorMessages } from './messages.js';
import { paletteMessages as say, textsOf } from './palette-messages.js';

interface Change extends Omit<Question, 'check' | 'signal'> {
  /** What it throws is shown, and the question stays. */
  apply(dialog: HTMLDialogElement): Message | void;
}

/** Asks for a change to a target. The question is withdrawn if the target or the project goes. */
export async function askChange(
  { dialogs, project }: EditorContext,
  target: TargetOutline,
  question: Change,
): Promise<boolean> {
  const { origin } = project.document;
  const withdrawal = new AbortController();
  const stop = project.document.watch(() => {
    if (project.document.origin !== origin || !sameTarget(project.outline, target))
      withdrawal.abort();
  });
  const check = (dialog: HTMLDialogElement) => {
    try {
      return question.apply(dialog);
    } catch (thrown) {
      return toMessage(thrown);
    }
  };
  return dialogs.ask({ ...question, check, signal: withdrawal.signal }).finally(stop);
}

interface Naming extends Pick<Question, 'title' | 'confirm'> {
  current?: string;
  more?(): unknown;
  apply(name: string, dialog: HTMLDialogElement): Message | void;
}

/** Without the spaces that nobody can see. */
export const tidy = (typed: string) => typed.replace(/\s+/g, ' ').trim();

function askName(context: EditorContext, target: TargetOutline, naming: Naming) {
  const { current = '', more } = naming;
  const select = (input?: Element) => queueMicrotask(() => (input as HTMLInputElement)?.select());
  return askChange(context, target, {
    ...naming,
    body: () =>
      html`<label class="field">
          ${textsOf(context).editor('name')}
          <input class="input" maxlength="100" autofocus value=${current} ${ref(select)} />
        </label>
        ${more?.()}`,
    apply: (dialog) => naming.apply(tidy(dialog.querySelector('input')!.value), dialog),
  });
}

/** Makes a variable or a list that the target which is showing can use. */
export function makeDatum(context: EditorContext, kind: DataKey): Promise<boolean> {
  const { project } = context;
  const { t, editor } = textsOf(context);
  const target = project.target!;
  const scopes = () =>
    html`<div class="row" role="radiogroup" aria-labelledby="question">
      <label class="row"><input type="radio" name="scope" checked />${t('global')}</label>
      <label class="row"><input type="radio" name="scope" value="local" />${editor('local')}</label>
    </div>`;
  return askName(context, target, {
    title: editorMessages(`make.${kind}`),
    confirm: editorMessages('create'),
    more: target.isStage ? undefined : scopes,
    apply(name, dialog) {
      const { outline, files } = project;
      const isLocal = dialog.querySelector('[value=local]:checked');
      const owner = isLocal ? sameTarget(outline, target)! : outline.targets[0]!;
      project.edit(addDatum(files, owner, kind, name));
    },
  });
}

/** What can be done to a variable or a list, for a menu. */
export function datumActions(context: EditorContext, datum: DatumOutline) {
  const { project } = context;
  const { t } = textsOf(context);
  const { name, owner } = datum;
  const now = () => ({ ...datum, owner: sameTarget(project.outline, owner)! });
  const rename = () =>
    askName(context, owner, {
      title: say('rename', { name }),
      confirm: say('renameIt'),
      current: name,
      apply: (to) => project.edit(renameDatum(project.files, now(), to)),
    });
  const remove = () => {
    const count = countUses(project.files, now());
    return askChange(context, owner, {
      title: say('delete', { name }),
      confirm: say('deleteIt'),
      body: () => html`<p>${t(count > 0 ? 'deleteUses' : 'deleteUnused', { count })}</p>`,
      apply: () => project.edit(removeDatum(project.files, now())),
    });
  };
  if (!owner[datum.kind].includes(name)) return [];
  return [
    { label: t('rename', { name }), run: () => context.attempt(rename) },
    { label: t('delete', { name }), run: () => context.attempt(remove) },
  ];
}

/** Adds a sound from the library to the target that is showing, and gives its name. */
export async function chooseSound(context: EditorContext): Promise<string | undefined> {
  const { project } = context;
  const [target, { origin }] = [project.target!, project.document];
  const picked = await (await import('./library/picker.js')).pickFromLibrary(context, 'sound');
  const owner = sameTarget(project.outline, target);
  if (!picked || !owner || project.document.origin !== origin) return undefined;
  project.edit(addAsset(project.files, owner, 'sounds', picked.fileName, picked.bytes));
  return sameTarget(project.outline, owner)!.sounds.at(-1)!.name;
}

/** Scratch takes no notice of capitals in a message, so a name that is in use keeps its spelling. */
export function askMessage(context: EditorContext, use: (name: string) => void) {
  const { project } = context;
  return askName(context, project.target!, {
    title: say('newMessage'),
    confirm: editorMessages('create'),
    apply(name) {
      if (!name) return say('needsName');
      const isSame = (each: string) => each.toLowerCase() === name.toLowerCase();
      use(messagesIn(project.files).find(isSame) ?? name);
    },
  });
}

export function askRenameMessage(
  context: EditorContext,
  name: string,
  use: (name: string) => void,
) {
  const { project } = context;
  return askName(context, project.target!, {
    title: say('rename', { name }),
    confirm: say('renameIt'),
    current: name,
    apply(to) {
      project.edit(renameMessage(project.files, name, to));
      use(to);
    },
  });
}
