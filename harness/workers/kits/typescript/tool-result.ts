/** What a tool gives when its `returnsImage` is true. */
export class ImageResult {
  readonly mediaType: string;
  readonly base64: string;

  constructor(mediaType: string, base64: string) {
    this.mediaType = mediaType;
    this.base64 = base64;
  }

  get dataUrl(): string {
    return `data:${this.mediaType};base64,${this.base64}`;
  }
}

/** JavaScript has no decimal. Like those of its libraries, this one is text in JSON. */
class Decimal {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return this.digits;
  }
}

export interface ToolReply {
  ok: boolean;
  result: string;
  json?: boolean;
  native?: string;
  mediaType?: string;
  cause?: string;
}

function revive(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$date" in value) return new Date(String(value.$date));
  if ("$decimal" in value) return new Decimal(String(value.$decimal));
  if ("$integer" in value) return BigInt(String(value.$integer));
  return "$undefined" in value ? undefined : value;
}

/** What the tool's body returns, for a reply that is ok. */
export function resultOf({ result, json, native, mediaType }: ToolReply): unknown {
  if (mediaType !== undefined) return new ImageResult(mediaType, result);
  if (native !== undefined) return JSON.parse(native, revive);
  return json ? JSON.parse(result) : result;
}
