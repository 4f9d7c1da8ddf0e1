// A stand-in for the Hugging Face Hub, built from its documented API, on loopback.
import { createHash } from 'node:crypto';
import { loopback } from './loopback.js';
import { allowPages } from './model.js';

export const TOKEN = 'hf_writer';
const ROLES = { [TOKEN]: 'write', hf_reader: 'read', hf_free: 'write' };

/**
 * Starts the stand-in until the test `t` ends. Every token is the user `learner`'s, and `hf_free`
 * has no paid plan. The returned object steers it:
 *
 * - `stages`: what a Space goes through after a commit, one for each look. The last one lasts.
 * - `faults`: `[pattern, status, message]`, each of which refuses one request that matches
 * - `host`: where a running Space is said to be; `logs`: the lines of `build` and of `run`
 */
export async function standInHub(t, settings = {}) {
  const hub = {
    stages: ['BUILDING', 'APP_STARTING', 'RUNNING'],
    faults: [],
    logs: {},
    ...settings,
  };
  hub.spaces = new Map();
  hub.add = (id, more) =>
    hub.spaces.set(id, { files: {}, secrets: {}, commits: 0, stages: ['NO_APP_FILE'], ...more });

  const server = await loopback(t, (request, response) => {
    if (allowPages(request, response)) return;
    const refuse = (status, error) => ((response.statusCode = status), { error });
    const route = `${request.method} ${request.url.split('?')[0]}`;
    const fault = hub.faults.findIndex(([pattern]) => pattern.test(route));
    if (fault >= 0) return refuse(...hub.faults.splice(fault, 1)[0].slice(1));
    const token = request.headers.authorization?.replace('Bearer ', '');
    if (!ROLES[token]) return refuse(401, 'Invalid credentials in Authorization header');
    const mayWrite = (id) => ROLES[token] === 'write' && id.startsWith('learner/');

    if (route === 'GET /api/whoami-v2') {
      const auth = { type: 'access_token', accessToken: { role: ROLES[token] } };
      return { type: 'user', name: 'learner', orgs: [], auth };
    }
    if (route === 'POST /api/repos/create') {
      const { organization, name, type, sdk } = JSON.parse(request.body);
      const id = `${organization}/${name}`;
      if (type !== 'space' || sdk !== 'gradio') return refuse(400, 'Not a Gradio Space.');
      if (!mayWrite(id)) return refuse(403, 'You have no rights in this namespace.');
      if (token === 'hf_free') return refuse(402, 'A subscription is required.');
      if (hub.spaces.has(id)) return refuse(409, 'You already created this space repo');
      hub.add(id);
      return { url: `${hub.url}/spaces/${id}`, id };
    }

    const [, method, id, path] = /^(\w+) \/api\/spaces\/([^/]+\/[^/]+)(.*)$/.exec(route) ?? [];
    const space = hub.spaces.get(id);
    if (!space) return refuse(404, 'Repository not found');
    if (method === 'POST' && !mayWrite(id)) return refuse(403, 'Forbidden');
    const runtime = (stage) => ({ stage, sha: space.running, errorMessage: hub.errorMessage });
    switch (`${method} ${path}`) {
      case 'GET ': {
        const tags = /^tags: \[(.*)\]$/m.exec(space.files['README.md'])?.[1].split(', ') ?? [];
        const where = { subdomain: `${id.replace('/', '-')}-1a2b`, host: hub.host };
        return { id, tags, private: space.private, runtime: runtime(space.stages[0]), ...where };
      }
      case 'GET /runtime': {
        const stage = space.stages.length > 1 ? space.stages.shift() : space.stages[0];
        if (stage === 'RUNNING' && space.stages.length === 1) space.running = space.sha;
        return runtime(stage);
      }
      case 'POST /secrets': {
        const { key, value } = JSON.parse(request.body);
        space.secrets[key] = value;
        return {};
      }
      case 'POST /preupload/main': {
        const { files } = JSON.parse(request.body);
        return { files: files.map(({ path }) => ({ path, uploadMode: 'regular' })) };
      }
      case 'POST /commit/main': {
        for (const { key, value } of request.body.split('\n').map((line) => JSON.parse(line))) {
          if (key === 'file') space.files[value.path] = `${Buffer.from(value.content, 'base64')}`;
        }
        space.sha = createHash('sha1').update(JSON.stringify(space.files)).digest('hex');
        Object.assign(space, { commits: space.commits + 1, stages: [...hub.stages] });
        return { commitOid: space.sha, commitUrl: `${hub.url}/spaces/${id}/commit/${space.sha}` };
      }
      case 'GET /logs/build':
      case 'GET /logs/run':
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': keep-alive\n\n');
        for (const data of hub.logs[path.slice('/logs/'.length)] ?? []) {
          response.write(`data: ${JSON.stringify({ data, timestamp: new Date() })}\n\n`);
        }
        if (!hub.keepsLogsOpen) response.end();
        return;
      default:
        return refuse(404, 'Not found');
    }
  });
  return Object.assign(hub, server);
}
