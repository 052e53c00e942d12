import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("two-factor", {
  step: { en: "Step {{step}} of 3", id: "Langkah {{step}} dari 3" },
  intro: {
    en: "You need an authenticator app, such as Aegis, Google Authenticator or 1Password. From then on, signing in also asks for a code from it.",
    id: "Anda memerlukan aplikasi autentikator, misalnya Aegis, Google Authenticator, atau 1Password. Selanjutnya, setiap kali masuk Anda juga dimintai kode dari aplikasi itu.",
  },
  continue: { en: "Continue", id: "Lanjutkan" },
  cancel: { en: "Cancel", id: "Batal" },
  scan: {
    en: "Scan this with your authenticator app, then enter the code that it shows.",
    id: "Pindai dengan aplikasi autentikator Anda, lalu masukkan kode yang ditampilkannya.",
  },
  qrCode: {
    en: "QR code for your authenticator app",
    id: "Kode QR untuk aplikasi autentikator Anda",
  },
  key: {
    en: "Or type this key into the app",
    id: "Atau ketik kunci ini di aplikasi",
  },
  copyKey: { en: "Copy key", id: "Salin kunci" },
  code: { en: "Six-digit code", id: "Kode enam angka" },
  codeHint: {
    en: "Turning it on signs out your other devices.",
    id: "Setelah diaktifkan, perangkat Anda yang lain akan dikeluarkan.",
  },
  turnOn: { en: "Turn on", id: "Aktifkan" },
  codes: { en: "Recovery codes", id: "Kode pemulihan" },
  codesText: {
    en: "If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe: they are not shown again.",
    id: "Jika ponsel Anda hilang, setiap kode pemulihan ini dapat dipakai sekali untuk masuk. Simpan di tempat yang aman: kode ini tidak akan ditampilkan lagi.",
  },
  download: { en: "Download", id: "Unduh" },
  fileHeading: {
    en: "Ronda recovery codes for {{email}} at {{host}}. Each works once.",
    id: "Kode pemulihan Ronda untuk {{email}} di {{host}}. Masing-masing berlaku sekali.",
  },
  kept: {
    en: "I have kept these codes",
    id: "Saya sudah menyimpan kode ini",
  },
  done: { en: "Done", id: "Selesai" },
});
