import type { PlaybookContent } from "../playbooks.table";

export const DATA_LEAK: PlaybookContent = {
  name: { en: "Data leak", id: "Kebocoran data" },
  description: {
    en: "Data was exposed, stolen or sent to the wrong people.",
    id: "Data terbuka, dicuri, atau terkirim ke pihak yang salah.",
  },
  tasks: [
    {
      phase: "triage",
      title: {
        en: "Confirm that the data is yours",
        id: "Pastikan data itu milik Anda",
      },
      guidance: {
        en: "Compare a sample with your records. Its columns and newest dates point to the system that it came from, and when.",
        id: "Cocokkan sampel dengan data Anda. Kolom dan tanggal terbarunya menunjukkan dari sistem mana dan kapan data itu diambil.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Record when the company first knew",
        id: "Catat kapan perusahaan pertama kali tahu",
      },
      guidance: {
        en: "Add it to the timeline, with who found out and how. The deadline is counted from that moment.",
        id: "Tambahkan ke linimasa, beserta siapa yang mengetahuinya dan bagaimana caranya. Tenggat dihitung sejak saat itu.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "If it is personal data, mark the breach",
        id: "Jika menyangkut data pribadi, tandai sebagai kebocoran",
      },
      guidance: {
        en: "Do it on the breach tab, without waiting for the full picture. UU PDP, Article 46, allows 3×24 hours for the written notices.",
        id: "Lakukan di tab kebocoran tanpa menunggu gambaran lengkap. Pasal 46 UU PDP memberi waktu 3×24 jam untuk pemberitahuan tertulis.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Bring in the data protection officer and counsel",
        id: "Libatkan petugas pelindungan data dan penasihat hukum",
      },
      guidance: {
        en: "Check contracts and your sector's rules for shorter deadlines. If you process the data for another company, tell it now.",
        id: "Periksa apakah kontrak atau aturan sektor Anda menetapkan tenggat yang lebih singkat. Jika Anda memproses data untuk perusahaan lain, beri tahu mereka sekarang.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Preserve the logs and the settings as they are",
        id: "Amankan log dan konfigurasi apa adanya",
      },
      guidance: {
        en: "Export access logs, and capture permissions and any public post before they change. Add them as evidence.",
        id: "Ekspor log akses, lalu rekam pengaturan izin dan unggahan publiknya sebelum berubah. Tambahkan sebagai bukti.",
      },
    },
    {
      phase: "containment",
      title: { en: "Stop the leak", id: "Hentikan kebocoran" },
      guidance: {
        en: "Close the bucket, endpoint or share, or suspend the account. Then check from outside that it is shut.",
        id: "Tutup bucket, endpoint, atau folder bersamanya, atau bekukan akunnya. Lalu pastikan dari luar bahwa aksesnya sudah tertutup.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Revoke the secrets that leaked with it",
        id: "Cabut kredensial yang ikut bocor",
      },
      guidance: {
        en: "Replace keys and tokens, end sessions, and make users reset exposed passwords, even hashed ones.",
        id: "Ganti kunci dan token, akhiri sesi, dan wajibkan pengguna mengganti kata sandi yang bocor, sekalipun berbentuk hash.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Work out which data, and whose",
        id: "Tentukan data apa dan milik siapa yang terungkap",
      },
      guidance: {
        en: "Count the people and list the fields. Note any health, financial, biometric or children's data, and what was encrypted.",
        id: "Hitung jumlah orangnya dan rinci jenis datanya. Tandai data kesehatan, keuangan, biometrik, atau data anak, serta mana yang terenkripsi.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Send the written notices",
        id: "Kirim pemberitahuan tertulis",
      },
      guidance: {
        en: "Draft them on the breach tab, for the data subjects and the authority: which data, when and how, and what you are doing. Record when each went.",
        id: "Susun di tab kebocoran untuk subjek data dan lembaga: data apa, kapan dan bagaimana terungkap, serta penanganannya. Catat waktu pengiriman masing-masing.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Fix the cause, and look for it elsewhere",
        id: "Perbaiki penyebabnya, lalu cari di sistem lain",
      },
      guidance: {
        en: "The same flaw or setting is often in test systems, backups and vendors' copies too.",
        id: "Celah atau salah konfigurasi yang sama sering ada juga di sistem uji, cadangan, dan salinan milik vendor.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Ask for copies to be taken down",
        id: "Minta salinan yang beredar dihapus",
      },
      guidance: {
        en: "Write to hosts, forums and search engines. Have a mistaken recipient confirm deletion in writing.",
        id: "Surati penyedia hosting, forum, dan mesin pencari. Minta penerima yang keliru mengonfirmasi penghapusan secara tertulis.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Help the people affected",
        id: "Dampingi orang yang terdampak",
      },
      guidance: {
        en: "Give support staff one set of answers. Warn of calls and messages that use the leaked details to ask for a one-time code.",
        id: "Bekali layanan pelanggan dengan jawaban yang seragam. Ingatkan soal telepon dan pesan yang memakai data bocor untuk meminta kode OTP.",
      },
    },
    {
      phase: "recovery",
      title: { en: "Hold a review", id: "Adakan evaluasi" },
      guidance: {
        en: "Write down the root cause, and whether the data had to be kept at all. Send an update if the facts have changed since the notices.",
        id: "Catat akar masalah, dan apakah data itu memang perlu disimpan. Kirim pembaruan jika faktanya berubah sejak pemberitahuan dikirim.",
      },
    },
  ],
};
