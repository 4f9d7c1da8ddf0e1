import { fillIn } from '#base';
import { builtInFor, isolateAll } from '#base/languages';
import { tableOf } from '../../../scripts/languages/files.js';
import { newPage, serveSite } from '../browser.js';
import { english } from '../messages.js';

const STYLE =
  '<style>body { margin: 0; display: flex; height: 100vh } body > * { flex: 1; min-width: 0; height: 100% }</style>';

/** Works a page by the keys of its texts, and so in any language. */
export class Tour {
  #options;
  #texts;

  constructor(t, { lang, dir = '', texts = {}, onStop, ...context }) {
    this.t = t;
    this.#options = { lang, dir, texts, onStop, context };
    this.#texts = { ...english, ...isolateAll(tableOf(builtInFor(lang) ?? 'en')), ...texts };
  }

  /** Opens a page with this body. `files` are served beside it. */
  async open(body, files = {}) {
    const { lang, dir, texts, context } = this.#options;
    const start = `import { setMessages } from '/dist/cdn/blockwright.js';
      Object.assign(document.documentElement, ${JSON.stringify({ lang, dir })});
      setMessages(${JSON.stringify(texts)}, { lang: '${lang}' });`;
    const page = `<script type="module" src="/start.js"></script>${STYLE}${body}`;
    this.site = await serveSite(this.t, { '/': page, '/start.js': start, ...files });
    this.page ??= await newPage(this.t, { viewport: { width: 1366, height: 800 }, ...context });
    this.page.setDefaultTimeout(20_000);
    await this.page.goto(this.site);
    return this.page;
  }

  stop(name) {
    return this.#options.onStop(this.page, name);
  }

  say(key, values = {}) {
    const language = { tag: this.#options.lang, textOf: (each) => this.#texts[each] };
    return fillIn(this.#texts[key], values, language);
  }

  /** Waits until a text shows, whatever fills it. */
  sees(key) {
    const pieces = this.#texts[key].split('|').map((form) => {
      const [longest] = form.split(/\{.*?\}/).sort((a, b) => b.length - a.length);
      return longest.trim().replace(/[^\p{L}\p{M}]/gu, '[^]');
    });
    return this.shows(this.page.getByText(new RegExp(pieces.join('|'))));
  }

  /** Waits until something shows, given as a locator or a selector. */
  shows(what) {
    return this.#visible(what).waitFor();
  }

  click(what, options) {
    return this.#visible(what).click(options);
  }

  /** Presses the button, or whatever has another role, that a text names. */
  press(key, { role = 'button', values, within = this.page } = {}) {
    return this.click(within.getByRole(role, { name: this.say(key, values), exact: true }));
  }

  /** Chooses from the menu that is open. */
  choose(key) {
    return this.click(this.page.getByRole('menuitem', { name: this.say(key) }));
  }

  /** Stops at the dialog that is opening, and closes it. */
  async visitDialog(name) {
    await this.shows('dialog[open]');
    await this.stop(name);
    await this.page.locator('dialog[open]').dispatchEvent('cancel');
  }

  /** Stops at the failure that is about to show, and dismisses it. */
  async visitFailure(name) {
    await this.shows('[part=error]');
    await this.stop(name);
    await this.click('[part=error] > button');
  }

  /** Sets properties of the first element with a tag. */
  async set(tag, properties) {
    await this.page.evaluate((tag) => customElements.whenDefined(tag).then(() => {}), tag);
    const assign = (element, given) => void Object.assign(element, given);
    await this.page.locator(tag).first().evaluate(assign, properties);
  }

  /** Gives a file to the picker that `act` opens. */
  async pick(name, content, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Has requests for an address fail as they do when the network is down. */
  cutOff(pattern) {
    return this.page.route(pattern, (route) => route.abort());
  }

  /** An element's `src` while it loads, when it is not there, and when the network is down. */
  async visitSources(tag, extension) {
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await this.page.route(/zzslow/, hold);
    await this.set(tag, { src: `zzslow.${extension}` });
    const route = await held;
    await this.stop('loading');
    await route.abort();
    await this.sees('common.fetchFailed');
    await this.visitFailure('no network');
    await this.set(tag, { src: `zzmissing.${extension}` });
    await this.visitFailure('a missing file');
  }

  #visible(what) {
    const all = typeof what === 'string' ? this.page.locator(what) : what;
    return all.filter({ visible: true }).first();
  }
}
