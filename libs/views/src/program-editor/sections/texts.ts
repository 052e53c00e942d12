import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("program-editor-sections", {
  basics: { en: "Basics", id: "Informasi dasar" },
  company: { en: "Company", id: "Perusahaan" },
  searchCompanies: { en: "Search by name", id: "Cari menurut nama" },
  searching: { en: "Searching…", id: "Mencari…" },
  noCompany: { en: "No such company", id: "Perusahaan tidak ditemukan" },
  clearCompany: { en: "Clear", id: "Kosongkan" },
  showCompanies: { en: "Show companies", id: "Tampilkan perusahaan" },
  hideCompanies: { en: "Hide companies", id: "Sembunyikan perusahaan" },
  type: {
    en: "Type (fixed once saved)",
    id: "Jenis (tidak dapat diubah setelah disimpan)",
  },
  bbpHint: {
    en: "Pays for each accepted finding, by its severity.",
    id: "Membayar tiap temuan yang diterima, sesuai tingkat keparahannya.",
  },
  vdpHint: {
    en: "A safe way to report to you. Findings earn points, and cost nothing.",
    id: "Jalur aman untuk melapor. Temuan mendapat poin, tanpa biaya.",
  },
  name: { en: "Program name", id: "Nama program" },
  about: { en: "Summary", id: "Ringkasan" },
  aboutHint: {
    en: "A sentence or two, shown in the list of programs.",
    id: "Satu atau dua kalimat, ditampilkan di daftar program.",
  },

  rewards: { en: "Rewards", id: "Imbalan" },
  rewardsHint: {
    en: "One price sets them all. An asset can have its own.",
    id: "Satu harga menentukan semua imbalan. Tiap aset boleh punya harga khusus.",
  },
  basePrice: { en: "Base price", id: "Harga dasar" },
  basePriceHint: {
    en: "A reward is 25 × base price × CVSS score ÷ 10.",
    id: "Imbalan = 25 × harga dasar × skor CVSS ÷ 10.",
  },

  scopeTitle: { en: "Scope", id: "Cakupan" },
  scopeTitleHint: {
    en: "List only what your company may invite tests of.",
    id: "Cantumkan hanya aset yang berhak diujikan oleh perusahaan Anda.",
  },

  texts: { en: "Policy", id: "Kebijakan" },
  textsHint: {
    en: "The templates make promises in your company's name. Read them, and change what does not fit.",
    id: "Templat ini memuat janji atas nama perusahaan Anda. Bacalah, lalu ubah yang tidak sesuai.",
  },
  policy: { en: "Policy text", id: "Teks kebijakan" },
  policyHint: {
    en: "Keep the safe harbour: many researchers will not test without one.",
    id: "Pertahankan bagian perlindungan hukum: banyak peneliti enggan menguji tanpanya.",
  },
  scope: { en: "Scope details", id: "Rincian cakupan" },
  scopeHint: {
    en: "Optional. Shown under the list of assets.",
    id: "Opsional. Ditampilkan di bawah daftar aset.",
  },
  confidentiality: { en: "Confidentiality terms", id: "Ketentuan kerahasiaan" },
  confidentialityHint: {
    en: "If you reword them later, members accept them again.",
    id: "Jika kelak diubah, anggota harus menyetujuinya lagi.",
  },
  template: { en: "Use template", id: "Pakai templat" },
  replaceHint: {
    en: "The template takes the place of all that is in this field.",
    id: "Templat akan menggantikan seluruh isi kolom ini.",
  },

  access: { en: "Access", id: "Akses" },
  audience: { en: "Who takes part", id: "Siapa yang boleh ikut" },
  public: { en: "Public", id: "Publik" },
  publicHint: {
    en: "Anyone can read it, and any guardian can report.",
    id: "Siapa pun dapat membacanya, dan semua guardian dapat melapor.",
  },
  private: { en: "Private", id: "Privat" },
  privateHint: {
    en: "Only guardians whom you invite, once it is open.",
    id: "Hanya guardian yang Anda undang setelah program dibuka.",
  },
  kyc: { en: "Require an identity check", id: "Wajibkan verifikasi identitas" },
  kycHint: {
    en: "A guardian sees the scope only after staff have checked their identity.",
    id: "Guardian baru dapat melihat cakupan setelah identitasnya diverifikasi staf.",
  },
  asksConfidentiality: {
    en: "Require confidentiality terms",
    id: "Wajibkan ketentuan kerahasiaan",
  },
  asksConfidentialityHint: {
    en: "A guardian sees the scope only after accepting them, which is recorded.",
    id: "Guardian baru dapat melihat cakupan setelah menyetujuinya. Persetujuan itu dicatat.",
  },
  anonymous: {
    en: "Take reports without an account",
    id: "Terima laporan tanpa akun",
  },
  anonymousHint: {
    en: "You get a public form to link or embed.",
    id: "Anda mendapat formulir publik yang dapat ditautkan atau disematkan.",
  },

  triage: { en: "Triage and response", id: "Triase dan tanggapan" },
  triageHint: {
    en: "Guardians see your targets beside your real times.",
    id: "Guardian melihat target Anda di samping waktu tanggap sebenarnya.",
  },
  triager: { en: "Who triages", id: "Siapa yang melakukan triase" },
  by_staff: { en: "Ronda staff", id: "Staf Ronda" },
  by_staffHint: {
    en: "They reproduce and score each report, and pass on the valid ones.",
    id: "Staf mereproduksi dan menilai tiap laporan, lalu meneruskan yang valid.",
  },
  by_company: { en: "The company", id: "Perusahaan" },
  by_companyHint: {
    en: "Its own team gets every report as it arrives.",
    id: "Tim perusahaan menerima setiap laporan begitu masuk.",
  },
  answerTargets: {
    en: "Business days to answer",
    id: "Hari kerja untuk menanggapi",
  },
  fixTargets: { en: "Days to fix", id: "Hari untuk memperbaiki" },
});
