/* Deep Linking: a teacher chooses a lesson inside the LMS. */
import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import type { Addressed, Context } from '../context.js';
import { Refusal } from '../errors.js';
import { formIn } from '../limits.js';
import { activityIn, readAs, type Reader } from '../reader.js';
import { pickingPage, returningPage } from '../views/pages.js';
import { mayPick, SPEC, type PickingLaunch } from './claims.js';
import { say } from './messages.js';
import { platformById, type Platform } from './platforms.js';
import { MAXIMUM } from './services.js';

interface Pick {
  platform: string;
  deployment: string;
  returnUrl: string;
  data: unknown;
  locale?: string;
}

const LINK = 'ltiResourceLink';

export async function offerLessons(
  { keys, catalogue }: Context,
  { id }: Platform,
  { roles, deployment_id: deployment, deep_linking_settings: settings }: PickingLaunch,
  reader: Reader,
) {
  if (!mayPick(roles)) throw new Refusal(403, say('notTeacher'));
  if (!settings.accept_types.includes(LINK)) throw new Refusal(400, say('noLinks'));
  const { deep_link_return_url: returnUrl, data } = settings;
  const pick: Pick = { platform: id, deployment, returnUrl, data, locale: reader.locale };
  const activities = (await catalogue.list()).map((each) => activityIn(each, reader));
  return pickingPage(reader, activities, await keys.issue('pick', pick));
}

export const picking = ({ keys, catalogue, database }: Context) =>
  new Hono<Addressed>().post('/pick', async (call) => {
    const form = await formIn(call.req.raw);
    const pick = await keys.read<Pick>('pick', form.get('pass'));
    await readAs(call, pick?.locale);
    const { reader } = call.var;
    const platform = pick && (await platformById(database.sql, pick.platform));
    if (!platform) throw new Refusal(401, say('lapsed'));
    const name = form.get('lesson');
    const activity = name ? await catalogue.find(name) : undefined;
    if (name && !activity) throw new Refusal(404, say('unknownLesson', { name }));
    const item = activity && {
      type: LINK,
      title: activityIn(activity, reader).title,
      url: `${call.var.origin}/lti/launch`,
      custom: { lesson: activity.name },
      lineItem: { scoreMaximum: MAXIMUM },
    };
    const answer = await keys.sign({
      iss: platform.client_id,
      aud: platform.issuer,
      nonce: randomUUID(),
      [`${SPEC}lti/claim/message_type`]: 'LtiDeepLinkingResponse',
      [`${SPEC}lti/claim/version`]: '1.3.0',
      [`${SPEC}lti/claim/deployment_id`]: pick.deployment,
      [`${SPEC}lti-dl/claim/data`]: pick.data,
      [`${SPEC}lti-dl/claim/content_items`]: item ? [item] : [],
    });
    return call.html(returningPage(reader, pick.returnUrl, answer));
  });
