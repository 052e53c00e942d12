import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("response-settings", {
  title: { en: "Set-up", id: "Penyiapan" },
  subtitle: {
    en: "Where alerts come from, who is told, and how you respond.",
    id: "Dari mana peringatan datang, siapa yang dikabari, dan cara Anda menanganinya.",
  },
  sources: { en: "Sources", id: "Sumber" },
  "on-call": { en: "On-call", id: "Kontak siaga" },
  playbooks: { en: "Playbooks", id: "Playbook" },
  deadlines: { en: "Deadlines", id: "Tenggat" },
  map: { en: "Threat map", id: "Peta ancaman" },
  saved: { en: "Saved.", id: "Tersimpan." },

  onCall: { en: "On-call contact", id: "Kontak siaga" },
  onCallHint: {
    en: "Mailed as soon as a critical alert arrives. More within {{minutes}} minutes come together in the next e-mail. It holds a link, and nothing of the alert.",
    id: "Dikirimi email begitu peringatan kritis masuk. Peringatan berikutnya dalam {{minutes}} menit digabung dalam email selanjutnya. Email hanya berisi tautan, tanpa isi peringatan.",
  },
  email: { en: "E-mail address", id: "Alamat email" },
  emailHint: {
    en: "A person, a list or a paging service. Leave it empty to mail nobody.",
    id: "Perorangan, milis, atau layanan pager. Kosongkan jika tidak perlu email.",
  },
  language: { en: "Language of the e-mail", id: "Bahasa email" },

  publicMap: { en: "Public threat map", id: "Peta ancaman publik" },
  publicMapHint: {
    en: "Anyone can see it, without signing in. Your own map, on the dashboard, does not depend on this.",
    id: "Dapat dilihat siapa saja tanpa masuk. Peta Anda sendiri di dasbor tidak bergantung pada pilihan ini.",
  },
  onMap: {
    en: "Count our alerts on the public map",
    id: "Sertakan peringatan kami di peta publik",
  },
  shared: {
    en: "What is shared: how many events came from each country, by category and day, added to other companies' and rounded. A figure shows only when at least {{quorum}} companies are behind it. Joining adds your last 30 days, and leaving removes them.",
    id: "Yang dibagikan: jumlah kejadian dari tiap negara, per kategori dan hari, yang digabung dengan perusahaan lain lalu dibulatkan. Angka hanya tampil jika berasal dari sedikitnya {{quorum}} perusahaan. Saat bergabung, data 30 hari terakhir Anda ikut dihitung; saat keluar, data itu dihapus dari peta.",
  },
  notShared: {
    en: "Never shared: your company's name, or any IP address, host, user, rule or text of an alert.",
    id: "Yang tidak pernah dibagikan: nama perusahaan Anda, serta alamat IP, host, pengguna, aturan, atau teks peringatan.",
  },
  seeMap: { en: "See the public map", id: "Lihat peta publik" },
});
