/* What a launch says, once its signature has been checked. */
import { isSecure } from '#base';
import * as z from 'zod/mini';
import { Refusal } from '../errors.js';
import { tagOf } from '../reader.js';
import { say } from './messages.js';

export const SPEC = 'https://purl.imsglobal.org/spec/';
const LIS = 'http://purl.imsglobal.org/vocab/lis/v2/';

/** LTI allows 255 characters. Moodle has sent some ids as numbers. */
export const id = z.pipe(
  z.pipe(z.union([z.string(), z.int()]), z.transform(String)),
  z.string().check(z.regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u)),
);
/** Words to show. They are never a reason to refuse. */
export const label = z.catch(
  z.pipe(
    z.string(),
    z.transform((text) =>
      text
        .replace(/\p{Cc}/gu, ' ')
        .trim()
        .slice(0, 200)
        .toWellFormed(),
    ),
  ),
  '',
);
export const address = z.string().check(z.refine(isSecure));
export const person = { name: label, given_name: label, family_name: label };

export const nameOf = ({ name, given_name, family_name }: Record<keyof typeof person, string>) =>
  name || `${given_name} ${family_name}`.trim();

const common = {
  version: z.literal('1.3.0'),
  deployment_id: id,
  roles: z.array(z.string()),
};

const shape = z.discriminatedUnion('message_type', [
  z.object({
    ...common,
    ...person,
    message_type: z.literal('LtiResourceLinkRequest'),
    sub: z.nullish(id),
    target_link_uri: z.string(),
    resource_link: z.object({ id, title: label }),
    context: z.nullish(z.object({ id, title: label })),
    custom: z.catch(z.object({ lesson: label }), { lesson: '' }),
    endpoint: z.nullish(
      z.object({
        lineitem: z.nullish(address),
        scope: z.catch(z.optional(z.array(z.string())), undefined),
      }),
    ),
    namesroleservice: z.nullish(z.object({ context_memberships_url: address })),
  }),
  z.object({
    ...common,
    message_type: z.literal('LtiDeepLinkingRequest'),
    deep_linking_settings: z.object({
      deep_link_return_url: address,
      accept_types: z.array(z.string()),
      data: z.optional(z.unknown()),
    }),
  }),
]);

export type Launch = z.infer<typeof shape> & { locale?: string };
export type ResourceLaunch = Extract<Launch, { message_type: 'LtiResourceLinkRequest' }>;
export type PickingLaunch = Exclude<Launch, ResourceLaunch>;

/** The language of the LMS's page around the tool, or else the user's own. */
export const localeIn = (payload: Record<string, unknown>) =>
  tagOf(Object(payload[`${SPEC}lti/claim/launch_presentation`]).locale) ?? tagOf(payload.locale);

/** Reads LTI's claims by the last part of their names. */
export function readLaunch(payload: Record<string, unknown>): Launch {
  const claims = Object.entries(payload).flatMap(([name, value]) => {
    if (name === 'sub' || Object.hasOwn(person, name)) return [[name, value]];
    const short =
      name.startsWith(SPEC) && /^lti(?:-\w+)?\/claim\/(\w+)$/.exec(name.slice(SPEC.length));
    return short ? [[short[1], value]] : [];
  });
  const { data, error } = shape.safeParse(Object.fromEntries(claims));
  if (data) return { ...data, locale: localeIn(payload) };
  throw new Refusal(400, say('badClaim', { claim: error.issues[0]!.path.join('.') }));
}

/** Only roles in this course count. Canvas also lists all that a person is anywhere in the school. */
const holds = (roles: string[], role: string) =>
  roles.some(
    (each) =>
      each === role ||
      each === `${LIS}membership#${role}` ||
      each.startsWith(`${LIS}membership/${role}#`),
  );

/** A guest, such as a parent, can do the lesson, and is neither marked nor shown the class. */
export function roleOf(roles: string[]): 'teacher' | 'learner' | 'guest' {
  if (holds(roles, 'Instructor') || holds(roles, 'Administrator')) return 'teacher';
  return holds(roles, 'Learner') ? 'learner' : 'guest';
}

export const mayPick = (roles: string[]): boolean =>
  roleOf(roles) === 'teacher' ||
  holds(roles, 'ContentDeveloper') ||
  roles.some((each) => each.startsWith(LIS) && each.endsWith('/person#Administrator'));
