import { test } from 'node:test';
import { pages } from '../classroom/cases/pages.js';
import { openRoom } from '../classroom/room.js';

test('a classroom on its embedded database', async (t) => pages(t, await openRoom(t)));
