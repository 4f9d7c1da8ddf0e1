/* The commands that look after a classroom. Each works whether or not its server is running. */
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { sentences, type Message } from '#base';
import * as classroom from '#classroom/admin';
import type { Database, Place, Registration, Selection } from '#classroom/admin';
import { FileError } from '#work/node';
import { InputError, print, printable, tell, UsageError, worded } from '../../output.js';
import { rethrow, say } from './messages.js';

type Options = Place & { json?: boolean };
type Writing = { out: string; force?: boolean };

async function using<T>(place: Place, work: (database: Database) => Promise<T>, mayCreate = false) {
  const database = await classroom.openDatabase(place, { mayCreate }).catch(rethrow);
  return work(database).catch(rethrow).finally(database.close);
}

const report = ({ json }: Options, facts: object, ...lines: Message[]) =>
  print(
    json
      ? { ok: true, ...facts }
      : printable(lines.map((line) => worded(line).trimEnd()).join('\n')),
  );

/** Writes a file that only its owner can read. It takes its name only once it is whole. */
async function writing<T>(
  { out, force }: Writing,
  fill: (write: (bytes: Uint8Array) => Promise<unknown>) => Promise<T>,
) {
  if (!force && existsSync(out)) throw new InputError(say('exists', { file: out }));
  const unwritable = (thrown: unknown) => Promise.reject(FileError.unwritable(out, thrown));
  const part = `${out}.${process.pid}.part`;
  const file = await open(part, 'wx', 0o600).catch(unwritable);
  try {
    const result = await fill((bytes) => file.writeFile(bytes).catch(unwritable));
    await file.sync();
    await file.close();
    await rename(part, out).catch(unwritable);
    return result;
  } finally {
    await file.close();
    await rm(part, { force: true });
  }
}

export async function inviteLms(options: Options & { publicUrl?: string }): Promise<void> {
  const url = await using(
    options,
    async ({ sql }) => classroom.invite(sql, await classroom.knownOrigin(sql, options.publicUrl)),
    Boolean(options.publicUrl),
  );
  tell(say('invited', { days: classroom.INVITATION_DAYS }));
  print(options.json ? { ok: true, url } : url);
}

export async function registerLms(options: Options & Registration): Promise<void> {
  const { id, issuer, deployments } = await using(
    options,
    ({ sql }) => classroom.register(sql, options),
    true,
  );
  const facts = { id, issuer, deployments };
  report(options, facts, say('registered', { ...facts, count: deployments.length }));
}

const unsentOf = (count: number) => (count > 0 ? say('unsent', { count }) : undefined);

export async function list(options: Options & Selection): Promise<void> {
  if (options.course !== undefined) {
    const people = await using(options, async ({ sql }) =>
      classroom.listLearners(sql, await classroom.select(sql, options)),
    );
    const lines = people.map(({ id, name, isLearner, activeAt }) =>
      say('person', {
        id,
        name: name ?? '',
        role: say(isLearner ? 'learner' : 'other'),
        time: activeAt.toISOString().slice(0, 10),
      }),
    );
    return report(options, { people }, ...lines);
  }
  const platforms = await using(options, ({ sql }) => classroom.listPlatforms(sql));
  const lines = platforms.flatMap(({ courses, ...platform }) => [
    say('platform', platform),
    ...courses.map(({ learners: count, unsent, ...course }) =>
      sentences(say('course', { ...course, count }), unsentOf(unsent)),
    ),
  ]);
  report(options, { platforms }, ...(lines[0] ? lines : [say('noPlatform', { place: '' })]));
}

function selecting<T>(
  options: Options & Selection,
  work: (database: Database, members: string[]) => Promise<T>,
) {
  if ((options.learner ?? options.course ?? options.platform) === undefined)
    throw new UsageError(say('whose'));
  return using(options, async (database) => {
    const members = await classroom.select(database.sql, options);
    const counts = await classroom.tally(database.sql, members);
    await work(database, members);
    const parts = [
      say('people', { count: counts.people }),
      say('attempts', { count: counts.attempts }),
    ];
    return { counts, parts };
  });
}

export async function exportRecords(options: Options & Selection & Writing): Promise<void> {
  const { counts, parts } = await selecting(options, (database, members) =>
    writing(options, (write) => classroom.exportTo(database, members, write)),
  );
  report(options, { file: options.out, ...counts }, say('exported', { file: options.out, parts }));
}

export async function eraseRecords(
  options: Options & Selection & { yes?: boolean },
): Promise<void> {
  const { yes = false } = options;
  const { counts, parts } = await selecting(
    options,
    async ({ sql }, members) => yes && classroom.erase(sql, options, members),
  );
  const said = sentences(
    say(yes ? 'erased' : 'wouldErase', { parts }),
    yes ? undefined : unsentOf(counts.unsent),
  );
  // A script that has left out --yes must not take this for an erasure.
  if (!yes) throw new UsageError(said);
  report(options, counts, said);
}

export async function backup(options: Options & Writing): Promise<void> {
  const count = await using(options, (database) =>
    writing(options, (write) => classroom.backUp(database, write)),
  );
  report(
    options,
    { file: options.out, rows: count },
    say('backedUp', { file: options.out, count }),
  );
}

export async function restoreBackup(file: string, options: Options): Promise<void> {
  const count = await using(options, (database) => classroom.restore(database, file), true);
  report(options, { rows: count }, say('restored', { count }));
}
