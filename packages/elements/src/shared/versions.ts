/* Earlier versions of a piece of work, as the studios and lessons list them. */
import type { Version } from 'blockwright/work';
import { css, html, type TemplateResult } from 'lit';
import type { BlockwrightElement } from './element.js';
import { keepingMessages } from './keeping.js';
import { languageOf, localize } from './messages.js';

export const CLOCK = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2';

export function renderTime(
  host: Element,
  { updatedAt }: { updatedAt: number },
  timeStyle: 'short' | 'medium' = 'short',
): TemplateResult {
  const date = new Date(updatedAt);
  const lang = languageOf(host);
  // The page's language, as it is written where the user lives.
  const locale =
    navigator.languages.find((each) => each.startsWith(lang.slice(0, 2))) ??
    /^[a-z]{2,3}\b/.exec(lang)?.[0];
  return html`<time datetime=${date.toISOString()}
    >${date.toLocaleString(locale, { dateStyle: 'medium', timeStyle })}</time
  >`;
}

export function renderVersions(
  host: BlockwrightElement,
  versions: readonly Version[],
  restore: (revision: string) => unknown,
): TemplateResult {
  const t = localize(host, keepingMessages);
  if (versions.length === 0) return html`<p class="versions hint">${t('noVersions')}</p>`;
  return html`<ul class="versions" aria-label=${t('versions')}>
    ${versions.map(
      (version) =>
        html`<li>
          <span class="grow">${renderTime(host, version, 'medium')}</span>
          <button @click=${() => restore(version.revision)}>${t('revert')}</button>
        </li>`,
    )}
  </ul>`;
}

export const versionStyles = css`
  .question .versions {
    max-height: 50vh;
    padding-block: 6px;
    padding-inline: 12px 6px;
    overflow: auto;
    border-radius: var(--_radius);
    background: var(--_surface);
    list-style: none;
  }
  .versions li {
    display: flex;
    align-items: center;
    padding-block: 3px;
  }
`;
