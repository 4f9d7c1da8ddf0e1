import { $, connect, start } from './visit.js';

await start(async (opening) => {
  await connect($('.stage > *'), opening);
  return $('.stage');
});
