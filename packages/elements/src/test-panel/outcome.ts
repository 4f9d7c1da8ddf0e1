/* How a call went. This loads with the first call. */
import type { Message } from '#base';
import type { Answer, Call, PerformOptions } from 'blockwright/mcp/client';
import { html, nothing, type TemplateResult } from 'lit';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { BlockwrightElement } from '../shared/element.js';
import { ALERT, CHECK, icon, INFO, PLUS } from '../shared/icons.js';
import { renderAnswer } from './answer.js';
import { remembers, type Entry } from './entries.js';
import type { Text } from './messages.js';
import { outcomeStyles } from './outcome-styles.js';
import type { SavedTests } from './saved-tests.js';
import { renderText } from './text.js';
import type { Trace } from './trace.js';

export { Trace } from './trace.js';

/** One call, from its start. With neither `answer` nor `fault` it is still running. */
export interface Run {
  entry: Entry;
  call: Call;
  /** What was being served at the start. */
  served: unknown;
  /** Which project was open, if it is a block program. */
  origin: unknown;
  cancel: AbortController;
  log: string[];
  trace?: Trace;
  progress?: Parameters<NonNullable<PerformOptions['onProgress']>>[0];
  milliseconds?: number;
  answer?: Answer;
  /** Why no answer came. */
  fault?: Message;
  saved?: boolean;
}

interface Around {
  host: BlockwrightElement;
  t: Text;
  tests: SavedTests;
  /** Whether the server has changed since. */
  isStale: boolean;
  /** Whether the user has a question to answer. */
  isWaiting?: boolean;
}

function renderProgress({ progress: report }: Run, t: Text): unknown {
  if (!report) return nothing;
  const { progress, total, message } = report;
  const share = total && total > 0 ? Math.min(progress / total, 1) : undefined;
  return html`<div class="progress" aria-live="off">
    <progress aria-label=${t('progress')} value=${share ?? nothing}></progress>
    <p class="hint">${message ?? (total ? `${progress} / ${total}` : progress)}</p>
  </div>`;
}

export function renderOutcome(
  run: Run,
  { host, t, tests, isStale, isWaiting }: Around,
): TemplateResult {
  adoptStyles(host, outcomeStyles);
  const { entry, answer, fault, log, milliseconds } = run;
  const failed = fault !== undefined || answer?.isError;
  const save = () => {
    if (run.saved) return;
    run.saved = true;
    host.requestUpdate();
    tests.save(entry.link, run.call, answer!).catch((thrown) => {
      run.saved = false;
      tests.fail(thrown);
    });
  };
  const heading =
    milliseconds === undefined
      ? html`<span class="spinner"></span>${t(isWaiting ? 'waiting' : 'running')}`
      : isStale
        ? html`${icon(INFO)}${t('stale')}<span class="hint">${t('runAgain')}</span>`
        : html`${icon(failed ? ALERT : CHECK)}${t(failed ? 'failed' : 'result')}
            <span class="hint">${t('milliseconds', { time: milliseconds })}</span>`;
  return html`<div class="outcome ${isStale ? 'stale' : failed ? 'failed' : ''}" part="result">
    <div class="row">
      <div class="row grow verdict">${heading}</div>
      ${
        answer && !isStale && tests.canSave(entry.link)
          ? html`<button class="quiet" ?disabled=${run.saved} @click=${save}>
              ${icon(run.saved ? CHECK : PLUS)}${t(run.saved ? 'saved' : 'saveTest')}
            </button>`
          : nothing
      }
    </div>
    ${run.saved && remembers(entry.link) ? html`<p class="hint">${t('startsClean')}</p>` : nothing}
    ${milliseconds === undefined && !isWaiting ? renderProgress(run, t) : nothing}
    ${answer ? renderAnswer(answer, t, host) : fault && renderText(host.say(fault), t)}
    ${run.trace?.render(t)}
    ${
      log.length > 0
        ? html`<details open>
            <summary class="hint">${t('log')}</summary>
            ${renderText(log.join('\n'), t)}
          </details>`
        : nothing
    }
  </div>`;
}
