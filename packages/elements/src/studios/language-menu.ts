import { nearestOf, ownNameOf } from '#base/tags';
import { css, html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { chooseLanguage, preferredLanguage, watchLanguage } from '../shared/chosen-language.js';
import { icon } from '../shared/icons.js';
import { announceLanguage, languageAround } from '../shared/messages.js';

const GLOBE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18';

/** A studio's language, and the menu that picks it. */
export class LanguageMenu implements ReactiveController {
  #connection?: AbortController;
  /** Every text asks for the language, so storage is read again only when something changes. */
  #known?: { asked?: string; tag: string };

  constructor(
    private readonly host: LitElement,
    private readonly offered: () => readonly string[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.#known = undefined;
    watchLanguage(() => {
      this.#known = undefined;
      announceLanguage();
    }, this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  get tag(): string {
    const asked = this.#asked;
    if (!this.#known || this.#known.asked !== asked)
      this.#known = { asked, tag: preferredLanguage(this.offered(), asked) };
    return this.#known.tag;
  }

  /** Nearly every page says that it is English, so that alone asks for nothing. */
  get #asked(): string | undefined {
    const lang = languageAround(this.host);
    const isOfPage = (this.host.closest('[lang]') ?? document.documentElement).matches(':root');
    return isOfPage && /^en\b/.test(lang) ? undefined : lang;
  }

  render(label: string): TemplateResult {
    const [asked, offered] = [this.#asked, this.offered()];
    // A host may have brought a language of its own.
    const tags = asked && !nearestOf(offered, asked) ? [...offered, asked] : offered;
    const current = nearestOf(tags, this.tag);
    const choose = ({ target }: Event) =>
      chooseLanguage((target as HTMLSelectElement).value, asked);
    const options = () =>
      tags
        .map((tag) => ({ tag, name: ownNameOf(tag) }))
        .sort((a, b) => a.name.localeCompare(b.name, 'en'))
        .map(
          ({ tag, name }) =>
            html`<option value=${tag} lang=${tag} .selected=${live(tag === current)}>
              ${name}
            </option>`,
        );
    return html`<label class="language" part="language" title=${label}>
      ${icon(GLOBE)}
      <select aria-label=${label} @change=${choose}>
        ${guard([asked, current], options)}
      </select>
    </label>`;
  }
}

/** The browser's own list, which suits eighty languages and a phone, lies unseen over a globe. */
export const languageMenuStyles = css`
  .language {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: var(--_radius);
    color: var(--_muted);
  }
  .language:hover {
    background: var(--_hover);
  }
  .language:has(:focus-visible) {
    outline: 2px solid var(--_accent);
  }
  .language select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-width: 0;
    min-height: 0;
    padding: 0;
    background: var(--_background);
    color: var(--_text);
    opacity: 0;
    cursor: pointer;
  }
`;
