import type { Localized } from "@ronda/domain";

/** None gives an address: a stranger must not learn those of the operator's network. */
const TEXTS = {
  refused_address: (host) => ({
    en: `${host} is not at a public address, and this installation does not connect to it.`,
    id: `${host} tidak berada di alamat publik, sehingga instalasi ini tidak menghubunginya.`,
  }),
  no_such_host: (host) => ({
    en: `${host} has no address in DNS.`,
    id: `${host} tidak memiliki alamat di DNS.`,
  }),
  dns_failure: (host) => ({
    en: `DNS gave no answer for ${host}.`,
    id: `DNS tidak memberikan jawaban untuk ${host}.`,
  }),
  invented_name: (host) => ({
    en: `${host} is a made-up name, which the demo does not look up.`,
    id: `${host} adalah nama rekaan, sehingga demo tidak mencarinya di DNS.`,
  }),
  connection_refused: (host) => ({
    en: `${host} refused the connection.`,
    id: `${host} menolak koneksi.`,
  }),
  connection_failed: (host) => ({
    en: `The connection to ${host} failed, or its answer could not be read.`,
    id: `Koneksi ke ${host} gagal, atau jawabannya tidak dapat dibaca.`,
  }),
  timeout: (host) => ({
    en: `${host} did not finish answering in time.`,
    id: `${host} tidak selesai menjawab dalam batas waktu.`,
  }),
  too_many_redirects: (host) => ({
    en: `${host} redirects too many times.`,
    id: `${host} terlalu sering mengalihkan permintaan.`,
  }),
  tls: (host) => ({
    en: `A secure connection to ${host} could not be made.`,
    id: `Koneksi aman ke ${host} tidak dapat dibuat.`,
  }),
} satisfies Record<string, (host: string) => Localized>;

export type OutboundReason = keyof typeof TEXTS;

/** Every failure but the caller's own abort, which throws its signal's reason. */
export class OutboundError extends Error {
  readonly text: Localized;

  constructor(
    readonly reason: OutboundReason,
    host: string,
    cause?: unknown,
  ) {
    const text = TEXTS[reason](host);
    super(text.en, { cause });
    this.text = text;
  }
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;
