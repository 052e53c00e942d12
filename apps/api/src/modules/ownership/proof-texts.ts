import type { Localized } from "@ronda/domain";

/** None repeats what a server sent: anyone can have any domain checked. */
export const PROOF_TEXTS = {
  recordFound: (name: string) => ({
    en: `The TXT record at ${name} holds your token.`,
    id: `Record TXT di ${name} berisi token Anda.`,
  }),
  noRecord: (name: string) => ({
    en: `There is no TXT record at ${name}. A new one can take a while to appear.`,
    id: `Tidak ada record TXT di ${name}. Record baru bisa memerlukan waktu untuk muncul.`,
  }),
  otherRecords: (name: string) => ({
    en: `${name} has a TXT record, but none that is exactly your token.`,
    id: `${name} memiliki record TXT, tetapi tidak ada yang persis sama dengan token Anda.`,
  }),
  fileFound: (url: string) => ({
    en: `${url} holds your token.`,
    id: `${url} berisi token Anda.`,
  }),
  otherContent: (url: string) => ({
    en: `${url} answered, but not with your token alone as plain UTF-8 text.`,
    id: `${url} menjawab, tetapi isinya bukan token Anda saja dalam teks UTF-8 biasa.`,
  }),
  leadsAway: (url: string) => ({
    en: `${url} redirects to another host or port, which proves nothing.`,
    id: `${url} mengalihkan ke host atau port lain, sehingga tidak membuktikan apa pun.`,
  }),
  status: (url: string, status: number) => ({
    en: `${url} answered with status ${status}.`,
    id: `${url} menjawab dengan status ${status}.`,
  }),
};

export const REFUSAL_TEXTS = {
  unproved: (host: string) => ({
    en: `The company has not proved that it owns ${host}. That is done on its Ownership page.`,
    id: `Perusahaan belum membuktikan kepemilikan ${host}. Pembuktian dilakukan di halaman Kepemilikan.`,
  }),
  lapsed: (host: string, cause: Localized) => ({
    en: `The proof of ownership for ${host} is gone. ${cause.en}`,
    id: `Bukti kepemilikan ${host} sudah hilang. ${cause.id}`,
  }),
  unchecked: (host: string, cause: Localized) => ({
    en: `The proof of ownership for ${host} could not be checked again. ${cause.en}`,
    id: `Bukti kepemilikan ${host} tidak dapat diperiksa ulang. ${cause.id}`,
  }),
  outside(host: string, address: string) {
    const place = host === address ? host : `${host} (${address})`;
    return {
      en: `${place} is not in an address range that staff have approved for the company.`,
      id: `${place} tidak termasuk rentang alamat yang disetujui staf untuk perusahaan ini.`,
    };
  },
};
