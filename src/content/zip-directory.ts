import { ZipPassThrough } from "fflate";

// fflate neither checks nor reports an entry's checksum and password flag, so they are read here.

const END = { signature: 0x06054b50, length: 22, directoryAt: 16 };
const ZIP64 = { locatorSignature: 0x07064b50, locatorLength: 20, endAt: 8, directoryAt: 48 };
const RECORD = { signature: 0x02014b50, length: 46, flagsAt: 8, checksumAt: 16, lengthsAt: [28, 30, 32] };
const ENCRYPTED_FLAG = 1;

export interface DirectoryRecord {
  readonly checksum: number;
  readonly encrypted: boolean;
}

/** In the order in which fflate lists the entries. Throws a `RangeError` for a zip that is cut short. */
export function* directoryRecords(zip: Uint8Array): Generator<DirectoryRecord, undefined> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = zip.length - END.length;
  while (long(end) !== END.signature) end--;
  const locator = end - ZIP64.locatorLength;
  const isZip64 = long(locator) === ZIP64.locatorSignature;
  let at = long(isZip64 ? long(locator + ZIP64.endAt) + ZIP64.directoryAt : end + END.directoryAt);
  while (long(at) === RECORD.signature) {
    const encrypted = (short(at + RECORD.flagsAt) & ENCRYPTED_FLAG) !== 0;
    yield { checksum: long(at + RECORD.checksumAt), encrypted };
    at += RECORD.lengthsAt.reduce((length, field) => length + short(at + field), RECORD.length);
  }
}

/** The CRC-32 that fflate would write for these bytes. */
export function checksumOf(bytes: Uint8Array): number {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc >>> 0;
}
