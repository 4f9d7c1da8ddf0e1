import { own } from '#base';
import { control } from './control.js';
import { data } from './data.js';
import { events } from './events.js';
import { looks } from './looks.js';
import { motion } from './motion.js';
import { music } from './music.js';
import { operators } from './operators.js';
import { pen } from './pen.js';
import { procedures } from './procedures.js';
import { sensing } from './sensing.js';
import { sound } from './sound.js';
import type { Blocks } from './spec.js';

/** Every block that the player runs, by opcode. */
export const BLOCKS: Blocks = {
  ...motion,
  ...looks,
  ...sound,
  ...events,
  ...control,
  ...sensing,
  ...operators,
  ...data,
  ...procedures,
  ...pen,
  ...music,
};

const NEEDS: Record<string, string> = {
  boost: 'LEGO BOOST',
  ev3: 'LEGO EV3',
  faceSensing: 'a camera',
  gdxfor: 'a Go Direct sensor',
  makeymakey: 'a Makey Makey',
  microbit: 'a micro:bit',
  text2speech: 'Scratch’s speech service',
  translate: 'Scratch’s translation service',
  videoSensing: 'a camera',
  wedo2: 'LEGO WeDo',
};

export function describeUnsupported(opcode: string): string {
  const need = own(NEEDS, opcode.split('_')[0]!);
  const reason = need ? `needs ${need}` : 'is not one that this player knows';
  return `The block “${opcode}” ${reason}, so it does nothing here.`;
}
