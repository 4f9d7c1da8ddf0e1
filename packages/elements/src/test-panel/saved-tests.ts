import { sameJson } from '#base';
import type { Answer, Call, SavedTest } from 'blockwright/mcp/client';
import type { ProjectEditor } from 'blockwright/program';
import { html, type ReactiveController } from 'lit';
import type { Clients, Link } from '../shared/clients.js';
import type { BlockwrightElement } from '../shared/element.js';
import { CHECK, icon } from '../shared/icons.js';
import { blocksOf, editorOf, entriesOf } from './entries.js';
import type { Text } from './messages.js';
import { loadTesting, type TestShelf } from './test-shelf.js';
import type { TestsView } from './tests-view.js';

type Panel = BlockwrightElement & { tests: readonly SavedTest[] };

const MAX_NAME = 60;

function nameOf({ target, arguments: args }: Call): string {
  const values = Object.values(args).map((value) => JSON.stringify(value));
  const name = [...`${target}(${values.join(', ')})`];
  return name.length > MAX_NAME ? `${name.slice(0, MAX_NAME).join('')}…` : name.join('');
}

/** The tests of a panel: those in a block program's project, and its own for any other server. */
export class SavedTests implements ReactiveController, TestShelf {
  #view?: TestsView;
  #isLoading = false;
  #watched?: ProjectEditor;
  #stopWatching?: () => void;

  constructor(
    private readonly host: Panel,
    private readonly t: Text,
    readonly clients: Clients,
    private readonly keepOwn: (tests: readonly SavedTest[]) => void,
    readonly fail: (thrown: unknown) => void,
  ) {
    host.addController(this);
  }

  get #program(): Link | undefined {
    return this.clients.links.find((link) => editorOf(link)?.project?.tests);
  }

  get all(): readonly SavedTest[] {
    return [...(this.#watched?.project.tests ?? []), ...this.host.tests];
  }

  hostUpdate(): void {
    const editor = this.#program && editorOf(this.#program);
    if (editor === this.#watched) return;
    this.#stopWatching?.();
    this.#watched = editor;
    let blocks = blocksOf(editor);
    this.#stopWatching = editor?.subscribe(() => {
      // A verdict on other blocks would mislead.
      if (!sameJson(blocks, (blocks = blocksOf(editor)))) this.#view?.forget();
      this.host.requestUpdate();
    });
  }

  canSave(link: Link | undefined): boolean {
    return link !== this.#program || !(link?.source as { readonly?: boolean })?.readonly;
  }

  async save(link: Link, call: Call, answer: Answer): Promise<void> {
    const { expectationOf } = await loadTesting();
    const test = { name: nameOf(call), ...call, expect: expectationOf(answer) };
    const inProject = link === this.#program;
    const kept = inProject ? this.#watched?.project.tests : this.host.tests;
    if (kept?.some((each) => sameJson({ ...each, name: test.name }, test))) return;
    this.#change(inProject, (tests) => [...tests, test]);
  }

  cancel(): void {
    this.#view?.cancel();
  }

  forget(): void {
    this.#view?.forget();
  }

  replace(test: SavedTest, ...others: SavedTest[]): void {
    this.#change(!this.host.tests.includes(test), (tests) =>
      tests.flatMap((each) => (each === test ? others : [each])),
    );
  }

  #change(inProject: boolean, change: (tests: readonly SavedTest[]) => SavedTest[]): void {
    const editor = inProject && this.#watched;
    if (editor) editor.apply({ ...editor.project, tests: change(editor.project.tests) });
    else this.keepOwn(change(this.host.tests));
  }

  linkOf(test: SavedTest): Link | undefined {
    if (!this.host.tests.includes(test)) return this.#program;
    const entries = this.clients.links.flatMap(entriesOf);
    const entry = entries.find(({ kind, target }) => kind === test.kind && target === test.target);
    return entry?.link ?? this.clients.links[0];
  }

  /** Nothing, while the list's code is on its way. */
  render(): unknown {
    if (this.all.length === 0)
      return html`<div class="empty">
        ${icon(CHECK)}
        <p>${this.t('noTests')}</p>
      </div>`;
    if (this.#view) return this.#view.render();
    if (this.#isLoading) return;
    this.#isLoading = true;
    import('./tests-view.js').then(({ TestsView }) => {
      this.#view = new TestsView(this.host, this.t, this);
      this.host.requestUpdate();
    }, this.fail);
  }
}
