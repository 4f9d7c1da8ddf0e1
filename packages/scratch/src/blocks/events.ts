import { noteScan } from '../engine/meter.js';
import type { Thread } from '../engine/thread.js';
import { loudness, touchesObject } from './sensing.js';
import { hat, statement, waitFor, type Blocks } from './spec.js';

const broadcast = (waits: boolean) =>
  statement((site, next) => {
    const { events, scheduler } = site.runtime;
    const name = site.input('BROADCAST_INPUT');
    function send(thread: Thread): Thread[] {
      const message = noteScan(name.readText(thread));
      const started = scheduler.startHats('event_whenbroadcastreceived', message);
      events.emit('broadcast', { message });
      return started;
    }
    return waits ? waitFor(send, next) : (thread) => (send(thread), thread.killed ? null : next);
  });

export const events: Blocks = {
  event_whenflagclicked: hat({ restarts: true }),
  event_whenkeypressed: hat({ restarts: false, option: 'KEY_OPTION' }),
  event_whenthisspriteclicked: hat({ restarts: true }),
  event_whenstageclicked: hat({ restarts: true }),
  event_whenbackdropswitchesto: hat({ restarts: true, option: 'BACKDROP' }),
  event_whenbroadcastreceived: hat({ restarts: true, option: 'BROADCAST_OPTION' }),
  event_whengreaterthan: hat({
    restarts: false,
    trigger(site) {
      const sensor = site.field('WHENGREATERTHANMENU').toLowerCase();
      const threshold = site.input('VALUE');
      if (sensor === 'timer') return (thread) => site.runtime.timer > threshold.readNumber(thread);
      if (sensor !== 'loudness') return () => false;
      const level = loudness(site);
      return (thread) => level > threshold.readNumber(thread);
    },
  }),
  event_whentouchingobject: hat({
    restarts: false,
    trigger(site) {
      const object = site.input('TOUCHINGOBJECTMENU');
      return (thread) =>
        touchesObject(
          { runtime: site.runtime, target: thread.target },
          noteScan(object.read(thread)),
        );
    },
  }),
  event_broadcast: broadcast(false),
  event_broadcastandwait: broadcast(true),
};
