import { stat } from 'node:fs/promises';
import { hashOf, type Diagnostic } from '#base';
import { nearestOf, ownNameOf } from '#base/tags';
import { languagesOf, withoutHidden } from '#lesson';
import { watchFiles } from '#work/node';
import { streamSSE } from 'hono/streaming';
import { InputError, lineOf, tell, tellAll, worded } from '../../output.js';
import { announce, localSite } from '../../pages.js';
import { listenOn } from '../../serving.js';
import { previewMessages } from './messages.js';
import { describeScores, openLesson } from './open.js';
import { pageOf } from './preview-page.js';
import { unitMessages as say } from './unit-messages.js';
import { isUnit, openUnit } from './unit.js';

interface Shown {
  /** For the element. It gets what a learner would. */
  properties?: object;
  summary: string;
  languages: string[];
  solutions: Map<string, string | Uint8Array | undefined>;
  diagnostics: Diagnostic[];
  inputs: string[];
}

async function showLesson(path: string): Promise<Shown> {
  const { lesson, solution, scores, diagnostics, inputs } = await openLesson(path);
  return {
    properties: lesson && { lesson: withoutHidden(lesson) },
    summary: scores ? describeScores(scores) : worded(previewMessages('unreadable')),
    languages: languagesOf(lesson ?? {}),
    solutions: new Map(lesson && [[lesson.id, solution]]),
    ...{ diagnostics, inputs },
  };
}

async function showUnit(path: string): Promise<Shown> {
  const { unit, parts, diagnostics, inputs } = await openUnit(path);
  const lessons = unit?.lessons.map(withoutHidden) ?? [];
  // Progress outlasts a reload, but neither this preview nor a change to a starter.
  const storageKey = `preview-${process.pid}-${hashOf(lessons.map(({ starter }) => starter).join())}`;
  const count = parts.filter(({ scores }) => scores.solution === 1).length;
  return {
    properties: unit && { storageKey, unit: { ...unit, lessons } },
    summary: worded(unit ? say('solved', { count, total: lessons.length }) : say('unreadable')),
    languages: languagesOf(unit ?? {}),
    solutions: new Map(lessons.map(({ id }, at) => [id, parts[at]!.solution])),
    ...{ diagnostics, inputs },
  };
}

export async function preview(
  path: string,
  options: { port?: number; open: boolean; lang?: string },
) {
  const [element, read] = isUnit(path)
    ? ['<bw-unit></bw-unit>', showUnit]
    : ['<bw-lesson no-autosave></bw-lesson>', showLesson];
  let opened = await read(path);
  if (!(await stat(opened.inputs[0] ?? path).catch(() => undefined))) {
    tellAll(opened.diagnostics);
    throw new InputError();
  }
  const pages = new Set<() => void>();
  const app = localSite()
    .get('/', (context) => context.html(pageOf(element)))
    .get(
      '/solution/:id',
      ({ req }) => new Response(Buffer.from(opened.solutions.get(req.param('id')) ?? '')),
    )
    .get('/events', (context) =>
      streamSSE(context, async (stream) => {
        const send = () => {
          const data = JSON.stringify({
            properties: opened.properties,
            summary: opened.summary,
            problems: opened.diagnostics.map(lineOf).join('\n'),
            languages: opened.languages.map((tag) => ({ tag, name: ownNameOf(tag) })),
            first: nearestOf(opened.languages, options.lang ?? '') ?? opened.languages[0],
            solvedIds: [...opened.solutions].flatMap(([id, work]) =>
              work === undefined ? [] : id,
            ),
          });
          void stream.writeSSE({ data });
        };
        pages.add(send);
        send();
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        pages.delete(send);
      }),
    );

  const { origin } = await listenOn(
    options.port === undefined ? [4200, 0] : [options.port],
    app.fetch,
  );
  await announce(worded(previewMessages('name')), origin, options);

  let shown: string | undefined;
  await watchFiles(opened.inputs, async () => {
    opened = await read(path);
    const now = JSON.stringify([opened.properties, opened.diagnostics, opened.summary]);
    if (now !== shown) {
      shown = now;
      tellAll(opened.diagnostics);
      tell(opened.summary);
      for (const send of pages) send();
    }
    return opened.inputs;
  });
}
