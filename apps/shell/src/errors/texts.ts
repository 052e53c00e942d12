import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("errors", {
  notFound: { en: "PAGE NOT FOUND", id: "HALAMAN TIDAK DITEMUKAN" },
  notFoundText: {
    en: "Looks like you are lost in our website. You might have typed a wrong address or the page has been moved.",
    id: "Sepertinya Anda tersesat di situs kami. Mungkin alamatnya salah ketik atau halamannya sudah dipindahkan.",
  },
  notPermitted: {
    en: "Your role cannot open this page",
    id: "Peran Anda tidak dapat membuka halaman ini",
  },
  notPermittedText: {
    en: "It needs the permission “{{name}}”. An owner of your company can give you a role that has it.",
    id: "Halaman ini memerlukan hak akses “{{name}}”. Pemilik perusahaan Anda dapat memberi Anda peran yang memilikinya.",
  },
  featureOff: {
    en: "This feature is not turned on",
    id: "Fitur ini belum diaktifkan",
  },
  featureOffText: {
    en: "Ask the staff to turn it on for your company.",
    id: "Minta staf mengaktifkannya untuk perusahaan Anda.",
  },
  failed: { en: "Something went wrong", id: "Terjadi kesalahan" },
  failedText: {
    en: "This page could not be shown. Reloading it usually helps.",
    id: "Halaman ini tidak dapat ditampilkan. Biasanya masalah ini selesai dengan memuat ulang.",
  },
  remoteDown: {
    en: "This portal could not be loaded",
    id: "Portal ini gagal dimuat",
  },
  startFailed: {
    en: "Ronda could not be reached",
    id: "Ronda tidak dapat dihubungi",
  },
  badSettings: {
    en: "This site is not set up correctly",
    id: "Pengaturan situs ini belum benar",
  },
  badSettingsText: {
    en: "Its config.json cannot be used. Send these details to whoever runs this site.",
    id: "Berkas config.json tidak dapat dipakai. Kirim rincian ini kepada pengelola situs.",
  },
  unreachableText: {
    en: "The server is not answering, or your connection has dropped.",
    id: "Server tidak menjawab, atau koneksi Anda terputus.",
  },
  construction: {
    en: "PAGE IS UNDER CONSTRUCTION!",
    id: "HALAMAN SEDANG DALAM PERBAIKAN!",
  },
  constructionText: {
    en: "We are sorry for the inconvenience. This portal will be back shortly. Thank you for your patience.",
    id: "Mohon maaf atas ketidaknyamanannya. Portal ini akan segera kembali. Terima kasih atas kesabaran Anda.",
  },
  home: { en: "Go to Home", id: "Ke Beranda" },
  reload: { en: "Reload", id: "Muat ulang" },
  retry: { en: "Try again", id: "Coba lagi" },
});
