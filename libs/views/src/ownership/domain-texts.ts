import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("ownership-domains", {
  status: { en: "Status", id: "Status" },
  actions: { en: "Actions", id: "Tindakan" },
  domains: { en: "Domains", id: "Domain" },
  domain: { en: "Domain", id: "Domain" },
  searchDomains: { en: "Search domains", id: "Cari domain" },
  lastSeen: { en: "Proof last seen", id: "Bukti terakhir terlihat" },
  pending: { en: "Not proved", id: "Belum terbukti" },
  proved: { en: "Proved", id: "Terbukti" },
  lapsed: { en: "Proof is gone", id: "Bukti hilang" },
  dnsReach: {
    en: "By DNS record, with its subdomains",
    id: "Lewat record DNS, termasuk subdomainnya",
  },
  fileReach: {
    en: "By file, this host alone",
    id: "Lewat berkas, hanya host ini",
  },
  noDomains: { en: "No domains yet", id: "Belum ada domain" },
  noDomainsHint: {
    en: "Add a domain and prove that it is yours. Then it can be scanned.",
    id: "Tambahkan domain dan buktikan kepemilikannya agar dapat dipindai.",
  },
  noDomainsForReader: {
    en: "Domains appear here once a member who manages scans adds them.",
    id: "Domain muncul di sini setelah ditambahkan oleh anggota yang mengelola pemindaian.",
  },
  addDomain: { en: "Add domain", id: "Tambah domain" },
  addDomainHint: {
    en: "Next you get a token to put in its DNS or on its site.",
    id: "Selanjutnya Anda mendapat token untuk dipasang di DNS atau situsnya.",
  },
  continue: { en: "Continue", id: "Lanjutkan" },
  prove: { en: "Prove", id: "Buktikan" },
  check: { en: "Check", id: "Periksa" },
  checkNow: { en: "Check now", id: "Periksa sekarang" },
  close: { en: "Close", id: "Tutup" },
  proveTitle: { en: "Prove {{name}}", id: "Buktikan {{name}}" },
  proveHint: {
    en: "Do one of these, and leave it in place: it is checked again before scans.",
    id: "Lakukan salah satunya dan biarkan tetap terpasang, karena akan diperiksa ulang sebelum pemindaian.",
  },
  dns: { en: "DNS record", id: "Record DNS" },
  dnsHint: {
    en: "Add a TXT record. It covers the domain and its subdomains. Some providers add the domain to the name by themselves.",
    id: "Tambahkan record TXT. Cara ini mencakup domain dan subdomainnya. Sebagian penyedia otomatis menambahkan domain pada namanya.",
  },
  recordName: { en: "Name", id: "Nama" },
  recordValue: { en: "Value", id: "Nilai" },
  file: { en: "File", id: "Berkas" },
  fileHint: {
    en: "Serve a text file that holds only the token. It covers this host alone.",
    id: "Sajikan berkas teks yang hanya berisi token. Cara ini hanya mencakup host ini.",
  },
  fileAddress: { en: "Address", id: "Alamat" },
  fileContent: { en: "Content", id: "Isi" },
  dnsProved: {
    en: "Proved, with its subdomains",
    id: "Terbukti, termasuk subdomainnya",
  },
  fileProved: {
    en: "The file proves this host",
    id: "Berkas membuktikan host ini",
  },
  notFound: { en: "No proof was found", id: "Bukti tidak ditemukan" },
  remove: { en: "Remove", id: "Hapus" },
  removeTitle: { en: "Remove {{name}}?", id: "Hapus {{name}}?" },
  removeHint: {
    en: "Scans that rely on its proof will fail, running and scheduled ones too. Past results stay. Adding it again gives a new token.",
    id: "Pemindaian yang bergantung pada buktinya akan gagal, termasuk yang sedang berjalan dan yang terjadwal. Hasil sebelumnya tetap tersimpan. Jika ditambahkan lagi, tokennya baru.",
  },
  removed: { en: "Domain removed", id: "Domain dihapus" },
});
