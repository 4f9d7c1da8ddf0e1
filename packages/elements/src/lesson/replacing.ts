/* The questions that come before a learner's work is replaced. */
import type { Message } from '#base';
import { MAX_FILE_BYTES } from '#lesson';
import { html } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { pickFile } from '../shared/files.js';
import { renderVersions } from '../shared/versions.js';
import { messages as say, type Text } from './messages.js';
import type { Saving } from './saving.js';
import type { Session } from './session.js';

export const bytesOf = async (file: Blob) =>
  file.size > MAX_FILE_BYTES ? undefined : new Uint8Array(await file.arrayBuffer());

export class Replacing {
  constructor(
    private readonly host: BlockwrightElement & { load(source: Blob | string): Promise<boolean> },
    private readonly dialogs: Dialogs,
    private readonly t: Text,
  ) {}

  restart({ lesson }: Session): Promise<void> {
    return this.#replace(say('restartTitle'), lesson.starter);
  }

  async pickFile(session: Session, accept: string): Promise<void> {
    const file = await pickFile(accept);
    if (!file) return;
    // If the file cannot be read, opening it says why.
    const lesson = session.otherLessonOf((await bytesOf(file).catch(() => '')) ?? '');
    const title = lesson === undefined ? say('replaceTitle') : say('otherLessonTitle', { lesson });
    await this.#replace(title, file);
  }

  async showVersions(history: NonNullable<Saving['history']>): Promise<void> {
    const closing = new AbortController();
    const versions = await history.list();
    const restore = async (revision: string) => {
      closing.abort();
      const work = await history.read(revision);
      if (work !== undefined) await this.host.load(work);
    };
    const body = () => renderVersions(this.host, versions, restore);
    await this.dialogs.ask({ title: say('versions'), body, signal: closing.signal });
  }

  /** Resolves to whether the learner wants the other version, or to undefined if they were not asked. */
  async choose(isLate: boolean, hasVersions: boolean): Promise<boolean | undefined> {
    const { t } = this;
    const title = say(isLate ? 'lateTitle' : 'conflictTitle');
    const body = hasVersions ? () => html`<p>${t('bothKept')}</p>` : undefined;
    const answer = await this.dialogs.ask({
      title,
      body,
      confirm: say('useThat'),
      cancel: say('keep'),
    });
    return this.host.isConnected ? answer : undefined;
  }

  async #replace(title: Message, source: Blob | string): Promise<void> {
    const { t } = this;
    const body = () => html`<p>${t('replaceWarning')}</p>`;
    if (await this.dialogs.ask({ title, body, confirm: say('replace') }))
      await this.host.load(source);
  }
}
