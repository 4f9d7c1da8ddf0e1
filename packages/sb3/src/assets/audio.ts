import { Bytes } from './bytes.js';

export const SOUND_FORMATS = ['wav', 'wave', 'mp3'];

export interface SoundFacts {
  format: string;
  adpcm?: boolean;
  rate: number;
  samples: number;
}

const IMA_ADPCM = 0x11;

function wav(bytes: Bytes): SoundFacts | undefined {
  let header: number | undefined;
  for (let at = 12; at + 8 <= bytes.data.length;) {
    // A file that was written as a stream claims more than it holds.
    const size = Math.min(bytes.little(at + 4, 4), bytes.data.length - at - 8);
    if (bytes.has(at, 'fmt ')) header = at + 8;
    else if (bytes.has(at, 'data') && header) {
      const [channels, rate, blockSize] = [
        bytes.little(header + 2, 2),
        bytes.little(header + 4, 4),
        bytes.little(header + 12, 2),
      ];
      if (!channels || !rate || !blockSize) return undefined;
      const blocks = Math.floor(size / blockSize);
      if (bytes.little(header, 2) !== IMA_ADPCM) return { format: 'wav', rate, samples: blocks };
      // A block starts with one whole sample in four bytes, and then holds two in each byte.
      const inBlock = (length: number) => Math.max(0, Math.floor(length / channels - 4) * 2 + 1);
      return {
        format: 'wav',
        adpcm: true,
        rate,
        samples: blocks * inBlock(blockSize) + inBlock(size % blockSize),
      };
    }
    at += 8 + size + (size % 2);
  }
  return undefined;
}

// Layer III, in kilobits a second.
const MPEG_1_BIT_RATES = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_BIT_RATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

function frameAt(bytes: Bytes, at: number) {
  const header = bytes.big(at, 4);
  const version = (header >> 19) & 3;
  if (header >>> 21 !== 0x7ff || version === 1 || ((header >> 17) & 3) !== 1) return undefined;
  const bitRate = (version === 3 ? MPEG_1_BIT_RATES : MPEG_2_BIT_RATES)[(header >> 12) & 15];
  const fullRate = [44100, 48000, 32000][(header >> 10) & 3];
  if (!bitRate || !fullRate) return undefined;
  const rate = fullRate / (version === 3 ? 1 : version === 2 ? 2 : 4);
  const samples = version === 3 ? 1152 : 576;
  return {
    rate,
    samples,
    size: Math.floor((samples * 125 * bitRate) / rate) + ((header >> 9) & 1),
  };
}

/** The silent samples that LAME or FFmpeg says it added at the two ends, which players leave out. */
function paddingIn(bytes: Bytes, notes: number): number {
  const flags = bytes.big(notes + 4, 4);
  const tag = [4, 4, 100, 4].reduce((at, size, bit) => at + size * ((flags >> bit) & 1), notes + 8);
  if (!['LAME', 'Lavc', 'Lavf'].some((name) => bytes.has(tag, name))) return 0;
  const both = bytes.big(tag + 21, 3);
  return (both >> 12) + (both & 0xfff);
}

/** Counts the frames, which is right for a variable bit rate too. */
function mp3(bytes: Bytes): SoundFacts | undefined {
  let at = 0;
  while (bytes.has(at, 'ID3'))
    at += 10 + [6, 7, 8, 9].reduce((size, n) => size * 128 + bytes.big(at + n, 1), 0);
  while (bytes.data[at] === 0) at++;
  const first = frameAt(bytes, at);
  if (!first) return undefined;
  // An encoder's own notes fill a first frame that holds no sound.
  const notes = [13, 21, 36]
    .map((offset) => at + offset)
    .find((place) => bytes.has(place, 'Xing') || bytes.has(place, 'Info'));
  const padding = notes === undefined ? 0 : paddingIn(bytes, notes);
  if (notes !== undefined) at += first.size;
  let samples = 0;
  while (at < bytes.data.length) {
    const frame = frameAt(bytes, at);
    if (frame?.rate === first.rate) samples += frame.samples;
    at += frame?.rate === first.rate ? frame.size : 1;
  }
  return { format: 'mp3', rate: first.rate, samples: Math.max(0, samples - padding) };
}

/** What a sound is, by its content. Undefined if Scratch cannot play it. */
export function measureSound(data: Uint8Array): SoundFacts | undefined {
  const bytes = new Bytes(data);
  return bytes.has(0, 'RIFF') && bytes.has(8, 'WAVE') ? wav(bytes) : mp3(bytes);
}
