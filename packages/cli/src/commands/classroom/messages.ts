import { defineMessages, MessageError } from '#base';
import { FileError } from '#work/node';
import { InputError } from '../../output.js';

export const say = defineMessages('cli.classroom', {
  serving:
    'The classroom is at {origin}/ with {count} lesson or unit.|The classroom is at {origin}/ with {count} lessons and units.',
  behind: 'It listens on {local} for your proxy.',
  noPlatform:
    'No LMS is registered yet. For a link that adds one, run: blockwright classroom invite{place}',
  model:
    'The assistant uses the model at {host}, for up to {count} requests by each learner in a day.',
  needsPublicUrl:
    'With --listen, also give --public-url: the HTTPS address at which browsers reach the server.',
  invited:
    'Paste this into your LMS as a dynamic registration URL. It works once, for {days} days.',
  registered:
    '{issuer} is registered as {id}, with the deployment {deployments:and}.|{issuer} is registered as {id}, with the deployments {deployments:and}.',
  platform: '{id}  {issuer}, client id {clientId}, deployments: {deployments}',
  course: '  {id}  {title}: {count} learner.|  {id}  {title}: {count} learners.',
  unsent: '{count} mark is not yet in a gradebook.|{count} marks are not yet in a gradebook.',
  person: '{id}  {role}, last active {time}  {name}',
  learner: 'learner',
  other: 'not a learner',
  whose: 'Say whose records with --learner, --course or --platform.',
  people: '{count} person’s place in a course|{count} people’s places in courses',
  attempts: 'the work and marks of {count} activity|the work and marks of {count} activities',
  exported: 'Wrote {file}, with {parts:and}.',
  wouldErase: 'This would erase {parts:and}. Add --yes to do it.',
  erased: 'Erased {parts:and}.',
  backedUp:
    'Wrote {file}, with {count:number} rows. It holds learners’ work and the server’s keys, so keep it private.',
  restored:
    'Restored {count:number} rows. If a server is running on this database, start it again.',
  exists: '{file} is there already. Add --force to replace it.',
});

/** Ends a command with status 1 for a fault that the classroom has put into words. */
export function rethrow(thrown: unknown): never {
  const isWorded = thrown instanceof MessageError && !(thrown instanceof FileError);
  throw isWorded ? new InputError(thrown) : thrown;
}
