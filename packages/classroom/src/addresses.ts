import { defineMessages, isSecure } from '#base';
import type { Sql } from './database/sql.js';
import { ClassroomError } from './errors.js';

const say = defineMessages('classroom.address', {
  badUrl:
    '“{url}” cannot be the public address. Give an HTTPS one with no path, such as https://blocks.school.example. Plain HTTP is accepted for loopback only.',
  noOrigin: 'The server’s address is not known yet. Start it first, or give --public-url.',
});

export function originOf(url: string): string {
  const address = isSecure(url) && new URL(url);
  if (!address || address.href !== `${address.origin}/`)
    throw new ClassroomError(say('badUrl', { url }));
  return address.origin;
}

/** The address that is given, or else the one that the server had last. */
export async function knownOrigin(sql: Sql, publicUrl?: string): Promise<string> {
  if (publicUrl) return originOf(publicUrl);
  const [stored] = await sql<{ value: string }>`select value from settings where name = 'origin'`;
  if (!stored) throw new ClassroomError(say('noOrigin'));
  return stored.value;
}

export const noteOrigin = (sql: Sql, origin: string) => sql`
  insert into settings values ('origin', ${origin})
  on conflict (name) do update set value = excluded.value`;
