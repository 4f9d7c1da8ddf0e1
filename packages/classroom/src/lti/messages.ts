import { defineMessages } from '#base';

export const say = defineMessages('classroom.lti', {
  noLogin:
    'The login has no {name}. This address is the tool’s “initiate login URL”, and is opened by the LMS.',
  unknownPlatform:
    'No LMS is registered with the issuer “{issuer}” and the client id “{client}”. Add it with “blockwright classroom invite” or “register”.',
  nearly:
    'The LMS calls itself “{issuer}”, and is registered as “{registered}”. Register it with exactly the first.',
  whichClient:
    'The login from “{issuer}” has no client_id, and {count} registrations have that issuer. Have the LMS send it.',
  notLaunch:
    'This is the address at which an LMS opens a lesson, and no launch came with it. Open the lesson from your course.',
  declined: 'The LMS did not sign you in. It said: {reason}',
  badState:
    'The launch’s state is not one that this server made in the last ten minutes. Open the lesson from your course again.',
  notToken: 'The launch’s id_token is not a JWT signed with RS256.',
  badSignature:
    'The launch’s signature does not match any key at {url}. Check that this is the LMS’s key set URL.',
  noKeys: 'The LMS’s keys could not be fetched from {url}: {reason}',
  badIssuer: 'The launch’s issuer is “{found}”, and the login was for “{expected}”.',
  badAudience:
    'The launch’s audience is “{found}”, and not this tool’s client id, “{expected}”. Compare it with the LMS’s settings.',
  badDeployment:
    'The deployment “{found}” is not registered. If it is yours, run: blockwright classroom register --issuer {issuer} --client-id {client} --deployment {found}',
  badNonce: 'The launch’s nonce is not the one that its login sent.',
  expired:
    'The launch expired {seconds:number} seconds ago. Open the lesson from your course again. If this goes on, check the clocks of the LMS and of this server.',
  badTime:
    'The launch’s time is {seconds:number} seconds from this server’s. Check the clocks of the LMS and of this server.',
  replayed: 'This launch has been used already. Open the lesson from your course again.',
  otherBrowser:
    'This launch was not begun in this browser, or the browser has not kept its state cookie. Open the lesson from your course again. If this goes on, allow cookies for {origin}.',
  badClaim: 'The launch’s claim “{claim}” is missing, or is not as LTI 1.3 has it.',
  anonymous: 'The launch names no user (“sub”), so its work could not be kept. Sign in to the LMS.',
  noLesson:
    'This activity names no lesson. A teacher can choose one with the LMS’s “Select content”, or give the custom parameter “lesson”.',
  unknownLesson:
    'This server has no lesson or unit “{name}” that can be read. A teacher can choose another in the activity’s settings.',
  notTeacher: 'Only a teacher can choose a lesson.',
  noLinks: 'This place in the LMS does not take a link to an activity.',
  lapsed: 'This choice has lapsed. Close it, and select the content again.',
  badInvitation:
    'This invitation has been used, or has expired. Make another with “blockwright classroom invite”.',
  paste: 'Paste this invitation into your LMS, where it asks for a dynamic registration URL.',
  insecure: '“{url}” is not an HTTPS address. Plain HTTP is accepted for loopback only.',
  badConfiguration: 'The LMS’s configuration at {url} has no usable “{name}”.',
  foreignIssuer: 'The configuration at {url} names an issuer on another host, “{issuer}”.',
  noClientId: 'The LMS took the registration, and gave no client id.',
  registered:
    'The issuer “{issuer}” and client id “{client}” are registered already. An invitation cannot replace them.',
  needsUrls: 'A new LMS needs --auth-url, --token-url and --jwks-url.',
  unreachable: '{host} could not be reached: {reason}',
  answered: '{host} answered {status}. {text}',
  notStudent:
    'Moodle does so for somebody who is not a student of the course, such as a teacher who has switched role.',
  changedLater:
    'The gradebook has a change that is no older than this mark. If this goes on, check the clocks of the LMS and of this server.',
  locked: 'Moodle does so when the grade is locked in its gradebook.',
  keysUnread:
    'Check the LMS’s token URL. Moodle also does so when it cannot fetch this server’s keys, which its “HTTP security” settings may forbid.',
  notJson: '{host} did not answer as LTI 1.3 has it.',
});
