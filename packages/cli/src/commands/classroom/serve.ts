import { once } from 'node:events';
import type { Place } from '#classroom/admin';
import { startClassroom } from '#classroom/server';
import { MODEL_KEY_NAME } from '#program';
import { ChatClient } from '#program/chat';
import { tell, UsageError, worded } from '../../output.js';
import { listenOn } from '../../serving.js';
import { rethrow, say } from './messages.js';

/** For the saves and checks that are under way when the server is told to stop. */
const GRACE_MS = 5000;

interface Options extends Place {
  port: number;
  listen?: string;
  publicUrl?: string;
  model?: string;
  modelRequests: number;
  timeout: number;
}

async function run(lessons: string, options: Options): Promise<void> {
  const { port, listen, publicUrl, modelRequests: requests, data, database } = options;
  if (listen && !publicUrl && !/^(127\.|::1$|localhost$)/.test(listen))
    throw new UsageError(say('needsPublicUrl'));
  const { OPENAI_BASE_URL: baseUrl, [MODEL_KEY_NAME]: apiKey } = process.env;
  const model = baseUrl || apiKey ? { baseUrl, apiKey, name: options.model, requests } : undefined;
  const host = model && new ChatClient(model).url.host;
  const classroom = await startClassroom({
    ...{ lessons, data, database, publicUrl, model },
    ...{ seconds: options.timeout, log: tell },
  });
  try {
    const listener = await listenOn([port], classroom.fetch, listen);
    const stopping = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
    const { origin, platforms, activities: count } = await classroom.announce(listener.origin);
    const place = database ? ' --database …' : data === 'classroom-data' ? '' : ` --data ${data}`;
    const lines = [
      say('serving', { origin, count }),
      origin !== listener.origin && say('behind', { local: listener.origin }),
      host && say('model', { host, count: requests }),
      platforms === 0 && say('noPlatform', { place }),
    ];
    tell(lines.flatMap((line) => (line ? worded(line) : [])).join('\n'));
    await stopping;
    await listener.close({ graceMs: GRACE_MS });
  } finally {
    await classroom.close();
  }
}

export const serve = (lessons: string, options: Options) => run(lessons, options).catch(rethrow);
