import { createCanvas, loadImage } from '@napi-rs/canvas';

export async function pixelsOf(png) {
  const image = await loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** The percentage of pixels in which no channel is off by more than 48. */
export async function likeness(first, second) {
  const [{ data: a }, { data: b }] = await Promise.all([pixelsOf(first), pixelsOf(second)]);
  const isNear = (at) => Math.abs(a[at] - b[at]) <= 48;
  let alike = 0;
  for (let at = 0; at < a.length; at += 4)
    if (isNear(at) && isNear(at + 1) && isNear(at + 2)) alike++;
  return (400 * alike) / a.length;
}
