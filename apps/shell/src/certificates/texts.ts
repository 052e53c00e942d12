import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("verify-certificate", {
  title: { en: "Verify a certificate", id: "Verifikasi sertifikat" },
  unknown: {
    en: "No certificate has this address",
    id: "Tidak ada sertifikat dengan alamat ini",
  },
  unknownHint: {
    en: "Scan the QR code again, or check that you have the whole address. If it is right, the document was not issued here.",
    id: "Pindai ulang kode QR-nya, atau pastikan alamatnya lengkap. Jika alamatnya sudah benar, dokumen tersebut tidak diterbitkan di sini.",
  },
});
