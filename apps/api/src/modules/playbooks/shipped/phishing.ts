import type { PlaybookContent } from "../playbooks.table";

export const PHISHING: PlaybookContent = {
  name: { en: "Phishing", id: "Phishing" },
  description: {
    en: "A message tricks people into giving a password, running a file or paying.",
    id: "Pesan palsu memancing orang memberikan kata sandi, menjalankan berkas, atau membayar.",
  },
  tasks: [
    {
      phase: "triage",
      title: { en: "Get the original message", id: "Dapatkan pesan aslinya" },
      guidance: {
        en: "Save it as evidence with its headers, which forwarding loses. For WhatsApp or SMS, keep a screenshot that shows the number.",
        id: "Simpan sebagai bukti lengkap dengan header, yang hilang jika pesan diteruskan. Untuk WhatsApp atau SMS, simpan tangkapan layar yang memuat nomornya.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Work out what it asks for",
        id: "Cari tahu apa yang diincar",
      },
      guidance: {
        en: "A password, a payment, or an installed file such as an APK. Open links and attachments only in a sandbox, and add them as entities.",
        id: "Kata sandi, pembayaran, atau pemasangan berkas seperti APK. Buka tautan dan lampiran hanya di sandbox, lalu tambahkan sebagai entitas.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Find everyone who received it",
        id: "Temukan semua penerimanya",
      },
      guidance: {
        en: "Search the mail logs by sender, subject, link and attachment. One campaign often has several variants.",
        id: "Telusuri log email menurut pengirim, subjek, tautan, dan lampiran. Satu kampanye sering punya beberapa variasi.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Find who clicked, replied or ran it",
        id: "Temukan siapa yang mengeklik, membalas, atau menjalankannya",
      },
      guidance: {
        en: "Check proxy, DNS and sign-in logs, and ask people directly. Make clear that nobody is being blamed.",
        id: "Periksa log proxy, DNS, dan riwayat masuk, lalu tanyakan langsung. Tegaskan bahwa tidak ada yang disalahkan.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Pull the message from every mailbox",
        id: "Tarik pesan dari semua kotak masuk",
      },
      guidance: {
        en: "Quarantine it instead of deleting it, with any copies that colleagues forwarded.",
        id: "Karantina saja, jangan dihapus, termasuk salinan yang diteruskan antarkaryawan.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Block the sender, the links and the files",
        id: "Blokir pengirim, tautan, dan berkasnya",
      },
      guidance: {
        en: "Do it at the mail gateway, DNS and endpoints. On a shared host, block the address, not the whole domain.",
        id: "Lakukan di gateway email, DNS, dan perangkat pengguna. Pada hosting bersama, blokir alamatnya saja, bukan seluruh domain.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Secure the accounts of those who signed in",
        id: "Amankan akun yang datanya sempat dimasukkan",
      },
      guidance: {
        en: "Reset the password and end every session: a stolen session gets past two-factor. If one was used, apply the account takeover playbook.",
        id: "Ganti kata sandi dan akhiri semua sesi: sesi curian bisa melewati verifikasi dua langkah. Jika akun sudah dipakai, terapkan playbook pengambilalihan akun.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Stop any payment",
        id: "Hentikan pembayaran yang telanjur dikirim",
      },
      guidance: {
        en: "Phone the bank at once to hold or recall it. Confirm changed bank details on a number that you already had.",
        id: "Segera telepon bank untuk menahan atau menarik dananya. Konfirmasikan perubahan rekening lewat nomor yang sudah Anda kenal.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Warn staff, and customers if they are targets",
        id: "Peringatkan karyawan, juga pelanggan jika ikut disasar",
      },
      guidance: {
        en: "Show a picture of the message, with no live link, and say where to report it.",
        id: "Tunjukkan gambar pesannya tanpa tautan aktif, dan sampaikan ke mana harus melapor.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Clean the devices that ran the file",
        id: "Bersihkan perangkat yang menjalankan berkas itu",
      },
      guidance: {
        en: "Isolate and reinstall them. Change the passwords that were saved or typed there, from another device.",
        id: "Isolasi, lalu instal ulang. Dari perangkat lain, ganti kata sandi yang pernah disimpan atau diketik di sana.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Report the site for takedown",
        id: "Laporkan situsnya agar ditutup",
      },
      guidance: {
        en: "Capture it first. Then write to its registrar and host, and report it to the browsers' blocklists.",
        id: "Rekam tampilannya lebih dulu. Lalu surati registrar dan penyedia hostingnya, dan laporkan ke daftar blokir peramban.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Close the gap that let it through",
        id: "Tutup celah yang meloloskannya",
      },
      guidance: {
        en: "Tune the filter, enforce SPF, DKIM and DMARC on your domains, and move those most targeted to passkeys or security keys.",
        id: "Perketat filter, berlakukan SPF, DKIM, dan DMARC di domain Anda, dan alihkan orang yang paling sering disasar ke passkey atau kunci keamanan.",
      },
    },
    {
      phase: "recovery",
      title: { en: "Hold a review", id: "Adakan evaluasi" },
      guidance: {
        en: "Note how long passed between delivery and the first report, and thank whoever made it.",
        id: "Catat selang waktu dari pesan masuk hingga laporan pertama, dan berterima kasihlah kepada pelapornya.",
      },
    },
  ],
};
