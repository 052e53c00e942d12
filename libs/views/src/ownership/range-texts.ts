import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("ownership-ranges", {
  status: { en: "Status", id: "Status" },
  actions: { en: "Actions", id: "Tindakan" },
  ranges: { en: "Address ranges", id: "Rentang alamat" },
  range: { en: "Address or range", id: "Alamat atau rentang" },
  searchRanges: { en: "Search ranges", id: "Cari rentang" },
  noRanges: {
    en: "No approved ranges",
    id: "Belum ada rentang yang disetujui",
  },
  noRangesHint: {
    en: "To scan an IP address, or a machine's ports, ask the platform's staff to approve its range.",
    id: "Untuk memindai alamat IP atau port suatu mesin, minta staf platform menyetujui rentangnya.",
  },
  noRangesForStaff: {
    en: "The company needs one to scan an IP address, or a machine's ports.",
    id: "Perusahaan memerlukannya untuk memindai alamat IP atau port suatu mesin.",
  },
  approved: { en: "Approved", id: "Disetujui" },
  revoked: { en: "Revoked", id: "Dicabut" },
  approvedBy: { en: "Approved by {{name}}", id: "Disetujui oleh {{name}}" },
  revokedBy: { en: "Revoked by {{name}}", id: "Dicabut oleh {{name}}" },
  approveRange: { en: "Approve range", id: "Setujui rentang" },
  approveHint: {
    en: "The company will be able to scan every address in it. Approve only what you have seen evidence for.",
    id: "Perusahaan akan dapat memindai setiap alamat di dalamnya. Setujui hanya jika Anda sudah melihat buktinya.",
  },
  rangeHint: {
    en: "Up to a /16, or a /48 in IPv6. A private range must also be allowed in the server's settings.",
    id: "Paling luas /16, atau /48 untuk IPv6. Rentang privat juga harus diizinkan di pengaturan server.",
  },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "It stays on the record with your name, and the company can read it.",
    id: "Tercatat bersama nama Anda dan dapat dibaca perusahaan.",
  },
  approve: { en: "Approve", id: "Setujui" },
  rangeApproved: { en: "Range approved", id: "Rentang disetujui" },
  revoke: { en: "Revoke", id: "Cabut" },
  revokeTitle: { en: "Revoke {{range}}?", id: "Cabut {{range}}?" },
  revokeHint: {
    en: "Scans that rely on it will fail, running and scheduled ones too. Past results stay.",
    id: "Pemindaian yang bergantung padanya akan gagal, termasuk yang sedang berjalan dan yang terjadwal. Hasil sebelumnya tetap ada.",
  },
  rangeRevoked: { en: "Range revoked", id: "Rentang dicabut" },
});
