/** Kilobits a second in layer III, for MPEG 1 and for the later versions. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];

/** The length of an MP3 in seconds, by counting its frames. It is 0 for any other file. */
export function mp3Seconds(bytes: Uint8Array): number {
  const isTagged = String.fromCharCode(...bytes.subarray(0, 3)) === 'ID3';
  let at = isTagged ? 10 + bytes.subarray(6, 10).reduce((size, part) => size * 128 + part, 0) : 0;
  if (!isTagged && bytes[0] !== 0xff && bytes[0] !== 0) return 0;
  let seconds = 0;
  while (at + 4 <= bytes.length) {
    const [kind, rates] = [bytes[at + 1]!, bytes[at + 2]!];
    const version = (kind >> 3) & 3;
    const bitRate = BIT_RATES[version === 3 ? 0 : 1]![rates >> 4];
    const rate = [44100, 48000, 32000, 0][(rates >> 2) & 3]! * [0.25, 0, 0.5, 1][version]!;
    if (bytes[at] !== 0xff || (kind & 0xe6) !== 0xe2 || !bitRate || !rate) {
      at++;
      continue;
    }
    const duration = (version === 3 ? 1152 : 576) / rate;
    seconds += duration;
    at += Math.floor(duration * bitRate * 125 + 1e-6) + ((rates >> 1) & 1);
  }
  return seconds;
}
