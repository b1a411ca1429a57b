import { encode as encodePng } from 'fast-png';
import { encode as encodeQr } from 'uqr';

const SCALE = 6;

/** A QR code, as a PNG in base64. */
export function qrCode(text: string): string {
  const { data: cells, size } = encodeQr(text, { border: 4 });
  const width = size * SCALE;
  const data = Uint8Array.from({ length: width * width }, (_, pixel) =>
    cells[Math.floor(pixel / width / SCALE)]?.[Math.floor((pixel % width) / SCALE)] ? 0 : 255,
  );
  return btoa(String.fromCharCode(...encodePng({ width, height: width, channels: 1, data })));
}
