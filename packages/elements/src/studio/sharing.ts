/* The ways in which a project leaves the studio. */
import { isError, MessageError, toMessage } from '#base';
import { encodeProject, writeProject, type Project } from 'blockwright/program';
import type { WorkDocument } from 'blockwright/work';
import { html, nothing } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import { copyText, download } from '../shared/files.js';
import { messages as say, type Text } from './messages.js';

/** A link carries its project in the fragment, which is never sent to a server. */
export const LINK_MARK = '#project=';

/** Chat and mail apps are known to cut links that are longer. */
const LONG_LINK = 8000;

const fileName = ({ name }: Project) => name.trim() || 'my-server';

export function downloadProject(project: Project): void {
  download(`${fileName(project)}.json`, writeProject(project), 'application/json');
}

export async function downloadPython(project: Project): Promise<void> {
  const [{ exportPython }, { default: JSZip }] = await Promise.all([
    import('blockwright/codegen'),
    import('jszip'),
  ]);
  const { files, diagnostics } = exportPython(project);
  if (!files)
    throw new MessageError(say('cannotExport', { reason: toMessage(diagnostics.find(isError)) }));
  const zip = new JSZip();
  for (const [name, text] of Object.entries(files)) zip.file(name, text);
  download(
    `${fileName(project)}.zip`,
    await zip.generateAsync({ type: 'blob' }),
    'application/zip',
  );
}

export async function shareLink(
  { value: project, draft }: WorkDocument<Project>,
  dialogs: Dialogs,
  t: Text,
): Promise<void> {
  const link = location.href.replace(/#.*/, '') + LINK_MARK + (await encodeProject(project));
  const { length } = link;
  const confirmed = await dialogs.ask({
    title: say('shareTitle'),
    confirm: say('copy'),
    body: () =>
      html`<p>${t('shareBody')}</p>
        ${draft ? html`<p class="warning">${t('shareDraft')}</p>` : nothing}
        ${length > LONG_LINK ? html`<p class="warning">${t('shareLong', { length })}</p>` : nothing}
        <input
          class="input"
          readonly
          aria-label=${t('link')}
          .value=${link}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />`,
  });
  if (confirmed && !(await copyText(link))) throw new MessageError(say('notCopied'));
}
