import { defineMessages, type Table } from '#base';
import {
  createProject,
  decodeProject,
  secretsOf,
  writeProject,
  type Project,
} from 'blockwright/program';
import { EXAMPLES } from 'blockwright/program/examples';
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { BlockCanvas } from '../block-canvas/block-canvas.js';
import { icon, iconButton, SETTINGS } from '../shared/icons.js';
import { renderMenu, type MenuItem } from '../shared/menu.js';
import { localize } from '../shared/messages.js';
import {
  askSettings,
  loadSettings,
  saveSettings,
  settingsMessages,
  settingsStyles,
  type Settings,
} from '../shared/settings.js';
import { PENCIL } from '../studios/project-list.js';
import { StudioElement } from '../studios/studio-element.js';
import { Deploying } from './deploying.js';
import { messages } from './messages.js';
import { Panes } from './panes.js';
import { downloadProject, downloadPython, LINK_MARK, shareLink } from './sharing.js';
import { styles } from './styles.js';

const UPLOAD = 'M12 15V4M7 8.5L12 4l5 4.5M4 15v5h16v-5';

export const exampleMessages = defineMessages<Table>(
  'examples',
  Object.fromEntries(
    Object.entries(EXAMPLES).flatMap(([id, { title, description }]) => [
      [id, title],
      [`${id}.description`, description],
    ]),
  ),
);

/**
 * A canvas, its Python, a test panel and an assistant, with files, examples, settings and
 * deployment around them.
 *
 * It opens the first of these that there is: a project in the page's link, the project that was
 * open last, `src`, an example.
 *
 * @tagname bw-studio
 * @fires bw-ready - The first project is drawn.
 * @fires bw-change - The project was edited, or another was opened.
 * @fires bw-error - A project could not be opened, exported, shared or deployed.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the menus.
 * @csspart language - The language menu.
 * @csspart deploy - The Deploy button.
 * @csspart deployment - The bar that follows a deployment.
 */
export class Studio extends StudioElement<Project> {
  static override styles = [StudioElement.styles, settingsStyles, styles];

  /** Passed on to the canvas. */
  @property() toolbox?: string;

  /** Passed on to the canvas. */
  @property() relay?: string;

  /** Passed on to the canvas. */
  @property({ attribute: 'allowed-hosts' }) allowedHosts?: string;

  /** Passed on to the canvas. */
  @property() servers?: string;

  @state() private settings: Settings = { model: {}, hub: {}, secrets: {}, remember: false };

  protected readonly kindName = 'project';
  protected readonly firstExample = EXAMPLES.greeter!.project;

  readonly #t = localize(this, messages);
  readonly #exampleText = localize(this, exampleMessages);
  readonly #settingsText = localize(this, settingsMessages);
  readonly #deploying = new Deploying(this, {
    dialogs: this.dialogs,
    settings: () => this.settings,
    setToken: (token) =>
      this.#setSettings({ ...this.settings, hub: { ...this.settings.hub, token } }),
    report: (message) => (message ? this.fail(message) : this.clearFailure()),
  });
  readonly #panes = new Panes(this, {
    t: this.#t,
    deploying: this.#deploying,
    settings: () => this.settings,
    editSettings: () => void this.#editSettings(),
    openFile: (file) => void this.openFile(file),
    fail: (cause) => this.fail(cause),
  });

  /** The program. Setting it starts a new history. */
  get project(): Project {
    return this.editor?.document.value ?? createProject();
  }

  set project(project: Project) {
    this.give((canvas) => ((canvas as BlockCanvas).project = project));
  }

  get value(): string {
    return writeProject(this.project);
  }

  set value(text: string) {
    this.give((canvas) => (canvas.value = text));
  }

  protected async translateExample(example: Project, lang: string): Promise<Project> {
    const { rewordProject, wordsIn } = await import('../studios/example-words.js');
    return rewordProject(example, await wordsIn('examples.inside', lang));
  }

  protected findEditor(): BlockCanvas {
    return this.renderRoot.querySelector('bw-block-canvas')!;
  }

  protected showEditor(): void {
    this.#panes.show('blocks');
  }

  protected override started(): Promise<void> {
    return this.#openLink();
  }

  readonly #openLink = async (): Promise<void> => {
    if (this.isStarting || !location.hash.startsWith(LINK_MARK)) return;
    const { project, diagnostics } = await decodeProject(location.hash.slice(LINK_MARK.length));
    if (!project) return this.fail(diagnostics);
    // Otherwise each reload would make the link's project anew.
    if (await this.add(project))
      history.replaceState(history.state, '', location.href.split('#')[0]);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#openLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#openLink);
  }

  protected override removed(): void {
    this.#deploying.stop();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.settings = loadSettings();
  }

  async #editSettings(): Promise<void> {
    const names = secretsOf(this.project);
    const next = await askSettings(this.dialogs, this.#settingsText, this.settings, names);
    if (next) this.#setSettings(next);
  }

  #setSettings(settings: Settings): void {
    saveSettings((this.settings = settings));
  }

  async #chooseExample(): Promise<void> {
    const { askExample } = await import('./more-examples.js');
    const project = await askExample(this, this.dialogs);
    if (project) await this.addExample(project);
  }

  #fileItems(): MenuItem[] {
    const t = this.#t;
    const attempt = (work: () => Promise<void>) => () => {
      this.clearFailure();
      work().catch((thrown: unknown) => this.fail(thrown));
    };
    return [
      { label: t('download'), run: () => downloadProject(this.project) },
      {
        label: t('downloadPython'),
        hint: t('downloadPythonHint'),
        run: attempt(() => downloadPython(this.project)),
      },
      { label: t('share'), run: attempt(() => shareLink(this.editor!.document, this.dialogs, t)) },
    ];
  }

  #renderBar(): TemplateResult {
    const t = this.#t;
    const document = this.editor?.document;
    const edits = [
      { label: t('undo'), disabled: !document?.canUndo, run: () => document!.undo() },
      { label: t('redo'), disabled: !document?.canRedo, run: () => document!.redo() },
      { label: t('cleanUp'), run: () => this.findEditor().cleanUp() },
    ];
    const examples = Object.entries(EXAMPLES).map(([id, { needs, project }]) => {
      const description = this.#exampleText(`${id}.description`);
      return {
        label: this.#exampleText(id),
        hint: needs ? t(needs === 'web' ? 'needsWeb' : 'needsModel', { description }) : description,
        value: project,
      };
    });
    return this.renderBar({
      t,
      name: {
        value: this.project.name,
        onInput: (name) => document!.apply({ ...this.project, name }, { mergeKey: 'name' }),
      },
      blank: createProject,
      open: { accept: '.json,.txt,.py' },
      files: this.#fileItems(),
      menus: renderMenu('edit', t('edit'), edits, { sign: PENCIL }),
      examples,
      moreExamples: [
        {
          label: t('moreExamples'),
          hint: t('moreExamplesHint'),
          run: () => this.#chooseExample().catch((thrown: unknown) => this.fail(thrown)),
        },
      ],
      buttons: html`<button class="deploy" part="deploy" @click=${() => this.#deploying.begin()}>
          ${icon(UPLOAD)}<span>${this.#deploying.t('deploy')}</span>
        </button>
        ${iconButton(SETTINGS, this.#settingsText('title'), () => this.#editSettings())}`,
    });
  }

  protected renderContent(): TemplateResult {
    return html`${this.#renderBar()} ${this.#deploying.render()}
    ${this.#panes.render(this.isStarting, this.projects)} ${this.dialogs.render()}`;
  }
}
